#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/formats/files.h"

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

bool choosesClassifier(const Arguments& arguments) {
    const Options others = networkOptions();
    return std::ranges::any_of(classifierOptions(), [&](const Option& option) {
        return arguments.has(option.name) && std::ranges::count(others, option.name, &Option::name) == 0;
    });
}

ExitStatus run(const Arguments& arguments, Control& control) {
    const std::string output = arguments.required("--output");
    const Project project = choosesClassifier(arguments) ? readClassifier(arguments, control) : readNetwork(arguments);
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

const bool registered = registerCommand(
    {"convert", "Write a network or a project in another format",
     Options{{"--output", "FILE",
              "The file to write: .oddscope, .bif, .net, .xmlbif, .xdsl or .uai, with .gz to pack it", false, "-o"}} +
         classifierOptions(),
     run});

} // namespace
} // namespace oddscope::cli
