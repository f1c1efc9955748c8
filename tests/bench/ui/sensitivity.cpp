// The longest time for which each action in the Sensitivity workspace blocks the window.

#include "core/network/graph.h"
#include "tests/bench/bench.h"
#include "tests/bench/ui/longest_block.h"
#include "tests/ui/support/harness.h"
#include "ui/workspaces/sensitivity_workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>
#include <QTabWidget>
#include <QTableView>

namespace oddscope::bench {
namespace {

using testing::child;

void runWorkspace(const std::string& file, Network network) {
    const std::vector<int> leaves = leavesOf(network);
    Classifier classifier = makeClassifier(network, {topologicalOrder(network).front()}, leaves);
    ui::Document document;
    document.replace(testing::makeProject(std::move(network), std::move(classifier)));
    ui::SensitivityWorkspace workspace(document);
    testing::showAndSettle(workspace);
    const auto measure = [&](const char* what, const std::function<void()>& action) {
        report(file + ", " + what, longestBlock(action), "ms");
    };
    measure("observe a leaf", [&] { document.subject().observe(leaves.front(), 0); });
    measure("drag x", [&] { child<QSlider>(*child(workspace, "sensitivityFunction"), "xSlider")->setValue(500); });
    measure("list every entry", [&] { child<QCheckBox>(workspace, "sensitivityShowAll")->setChecked(true); });
    measure("sort", [&] { child<QTableView>(workspace, "sensitivityTable")->sortByColumn(3, Qt::AscendingOrder); });
    measure("tornado chart", [&] { child<QComboBox>(workspace, "sensitivityOverview")->setCurrentIndex(1); });
    measure("tuning", [&] { child<QComboBox>(workspace, "sensitivityOverview")->setCurrentIndex(2); });
    measure("two entries", [&] { child<QTabWidget>(workspace, "sensitivityDetail")->setCurrentIndex(1); });
    measure("drag y", [&] { child<QSlider>(workspace, "ySlider")->setValue(500); });
}

const bool registered = registerSection("sensitivity", [](const Settings& settings) {
    for (const std::string file : {"alarm.bif", "pathfinder.bif", "munin.bif"}) {
        if (auto project = publicNetwork(settings, file)) {
            runWorkspace(file, std::move(project->network));
        }
    }
});

} // namespace
} // namespace oddscope::bench
