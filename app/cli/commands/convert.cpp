#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/formats/files.h"
#include "core/formats/project/cases_path.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

ExitStatus runConvert(const Arguments& arguments, Control& control) {
    const std::string output = arguments.required("--output");
    Project project =
        arguments.hasAny(classifierOptions()) ? readClassifier(arguments, control) : readNetwork(arguments, control);
    rebaseCasesFile(project.inHand, arguments.file(), output);
    const std::vector<Warning> lost = saveProject(project, output);
    printWarnings(lost);
    Json warnings = Json::array();
    for (const Warning& warning : lost) {
        warnings.push_back(warning.cause.text());
    }
    if (arguments.json()) {
        printJson({{"output", output}, {"variables", project.network.size()}, {"warnings", warnings}});
    } else {
        std::cout << "Wrote " << output << ".\n";
    }
    return ExitStatus::Done;
}

const bool convertIsRegistered = registerCommand(
    {"convert", "Write a network or a project in another format",
     Options{{"--output", "FILE",
              "The file to write (required): .oddscope, .bif, .net, .xmlbif, .xdsl or .uai, with .gz to pack it", false,
              "-o"}} +
         classifierOptions() + aliasOptions() + networkOptions(),
     runConvert, "asia.bif -o asia.oddscope --class lung"});

} // namespace
} // namespace oddscope::cli
