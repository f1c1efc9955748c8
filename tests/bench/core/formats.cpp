#include "core/formats/files.h"
#include "tests/bench/bench.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"

namespace oddscope::bench {
namespace {

/// Opens and saves the project in each format that can be written.
void measure(const Settings& settings, const std::string& name, const Project& project) {
    const testing::ScratchFolder folder;
    for (const FormatInfo& format : fileFormats()) {
        const std::string file = name + '.' + format.extensions.front();
        if (!format.writable || !settings.selects(file)) {
            continue;
        }
        const std::string path = folder.path(file);
        reportTime(file + ", save", [&] { saveProject(project, path); }, 3);
        report(file + ", size", static_cast<double>(std::filesystem::file_size(path)) / 1e6, "MB");
        reportTime(file + ", open", [&] { loadProject(path); });
    }
}

void run(const Settings& settings) {
    if (const auto path = publicFile(settings, "munin.bif")) {
        reportTime("munin.bif, open", [&] { loadProject(*path); });
    }
    constexpr int muninVariables = 1041;
    for (const int scale : {1, 10}) {
        Random random(1);
        const testing::RandomRecipe recipe = {.variables = muninVariables * scale, .mostParents = 3, .mostStates = 6};
        measure(settings, "generated-" + std::to_string(scale) + "x", {testing::randomNetwork(random, recipe)});
    }
}

const bool registered = registerSection("formats", run);

} // namespace
} // namespace oddscope::bench
