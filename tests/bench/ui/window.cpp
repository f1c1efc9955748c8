#include "core/network/graph.h"
#include "core/network/names.h"
#include "tests/bench/bench.h"
#include "tests/ui/support/harness.h"
#include "ui/common/text.h"

#include <QAction>
#include <QElapsedTimer>
#include <QProcess>
#include <QTabWidget>
#include <QTimer>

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

/// The longest that the event loop stands still during `action` and all that follows from it.
double longestBlock(const std::function<void()>& action) {
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    QTimer heartbeat;
    QObject::connect(&heartbeat, &QTimer::timeout, &heartbeat, [&] {
        longest = std::max(longest, sinceBeat.nsecsElapsed());
        sinceBeat.start();
    });
    heartbeat.start(1);
    sinceBeat.start();
    action();
    testing::settle();
    return static_cast<double>(longest) * 1e-6;
}

void measureActions(const std::string& name, const Project& project) {
    TestWindow app;
    ui::Document& document = app.document();
    std::map<std::string, double> longest;
    const auto measure = [&](const std::string& what, const std::function<void()>& action) {
        longest[what] = std::max(longest[what], longestBlock(action));
    };
    auto changeInstance = [&, feature = 0U]() mutable {
        const int variable = project.classifier.features[feature++ % project.classifier.features.size()];
        document.observe(variable, document.evidence()[variable] == 0 ? 1 : 0);
    };

    measure("open", [&] { document.requestReplace(project); });
    measure("compile", [&] { app.find<QAction>("compile")->trigger(); });
    for (const std::string workspace : {"explain", "model", "verify", "sensitivity", "cases"}) {
        measure("show " + workspace, [&] { document.requestShow(ui::toQt(workspace)); });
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

    std::vector<std::pair<std::string, double>> ranked(longest.begin(), longest.end());
    std::ranges::sort(ranked, std::greater(), &std::pair<std::string, double>::second);
    ranked.resize(4);
    for (const auto& [what, milliseconds] : ranked) {
        report(name + ", longest block: " + what, milliseconds, "ms");
    }
}

void run(const Settings& settings) {
    measureStart();
    // The largest diagram of each network in Table 1 of the 2019 paper.
    for (const auto& [file, className] :
         {std::pair("win95pts.net", "PrtMem"), {"andes.net", "MAXIMIZE34"}, {"cpcs54.uai", "x4"}}) {
        const std::string name = std::string(file) + ' ' + className;
        if (auto project =
                name.find(settings.filter) == std::string::npos ? std::nullopt : publicNetwork(settings, file)) {
            const Network& network = project->network;
            project->classifier = makeClassifier(network, {variableNamed(network, className)}, leavesOf(network));
            measureActions(name, *project);
        }
    }
}

const bool registered = registerSection("window", run);

} // namespace
} // namespace oddscope::bench
