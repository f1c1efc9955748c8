#include "tests/bench/public_cases.h"
#include "tests/bench/ui/longest_block.h"
#include "tests/ui/support/harness.h"
#include "ui/common/text.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QProcess>
#include <QTabWidget>

#include <algorithm>
#include <map>
#include <stdexcept>

namespace oddscope::bench {
namespace {

using testing::TestWindow;

/// The whole run of the program, up to a picture of its finished start page, so more than a user waits.
void measureStart() {
    const testing::ScratchFolder folder;
    const double seconds = medianSeconds([&] {
        QProcess program;
        program.start(ui::toQt(testing::programPath("oddscope")),
                      {"--size", "1366x768", "--screenshot", ui::toQt(folder.path("start.bmp"))});
        if (!program.waitForFinished() || program.exitCode() != 0) {
            throw std::runtime_error("The window did not start.");
        }
    });
    report("start, draw the start page and quit", 1000 * seconds, "ms");
}

/// By action, its longest block and the case that had it.
using Longest = std::map<std::string, std::pair<double, std::string>>;

void measureActions(const std::string& name, const Project& project, Longest& longest) {
    TestWindow app;
    ui::Document& document = app.document();

    const auto measure = [&](const std::string& what, const std::function<void()>& action) {
        longest[what] = std::max(longest[what], std::pair(longestBlock(action), name));
    };
    auto changeInstance = [&, feature = 0U]() mutable {
        const int variable = project.classifier.features[feature++ % project.classifier.features.size()];
        document.subject().observe(variable, document.subject().evidence()[variable] == 0 ? 1 : 0);
    };

    measure("make the workspaces", [&] { static_cast<ui::MainWindow&>(app.window()).prepareWorkspaces(); });
    measure("open", [&] { document.navigation().replace(project); });
    measure("compile", [&] { app.find<QAction>("compile")->trigger(); });
    for (const std::string workspace : {"explain", "model", "verify", "sensitivity", "cases", "algorithm"}) {
        measure("show " + workspace, [&] { app.reveal(ui::toQt(workspace)); });
        for (QTabWidget* tabs : app.find(ui::toQt(workspace))->findChildren<QTabWidget*>()) {
            for (int tab = tabs->count() - 1; tab >= 0; --tab) {
                measure("change tabs in " + workspace, [&] { tabs->setCurrentIndex(tab); });
                measure("change the instance in " + workspace, std::ref(changeInstance));
            }
        }
    }
    app.show("explain");
    measure("move the threshold",
            [&] { document.edit({}, [](Project& edited) { edited.classifier.threshold = 0.6; }); });
    measure("undo", [&] { app.find<QAction>("undo")->trigger(); });
    measure("minimise", [&] { app.find<QAction>("minimise")->trigger(); });
}

void run(const Settings& settings) {
    measureStart();
    Longest longest;
    for (const auto& [name, project] : paperCases(settings)) {
        measureActions(name, project, longest);
    }
    for (const auto& [what, worst] : longest) {
        report("longest block, " + what, worst.first, "ms, in " + worst.second);
    }
}

const bool registered = registerSection("window", run);

} // namespace
} // namespace oddscope::bench
