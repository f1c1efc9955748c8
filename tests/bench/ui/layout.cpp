// How drawing grows with the number of features and with the number of states, at one and ten times the size.

#include "core/base/error.h"
#include "tests/bench/bench.h"
#include "tests/support/networks.h"
#include "tests/ui/support/harness.h"
#include "ui/panels/canvas/network_layout.h"
#include "ui/panels/diagram/diagram_panel.h"
#include "ui/panels/diagram/scene/staging.h"
#include "ui/workspaces/model_workspace.h"

#include <thread>

namespace oddscope::bench {
namespace {

void measureNetwork(int features) {
    const std::string name = "naive Bayes, " + std::to_string(features) + " features: ";
    const auto [network, classifier] = testing::naiveFamily(features);
    reportTime(name + "lay out (job)", [&network = network] { ui::layOutNetwork(network, Control::none()); });
    ui::Document document;
    document.replace(testing::makeProject(network, classifier));
    ui::ModelWorkspace workspace(document);
    reportTime(name + "show the Model workspace", [&] { testing::showAndSettle(workspace, {1100, 680}); }, 1);
    reportTime(name + "paint it", [&] { workspace.grab(); });
}

/// The longest wait for staging to end, over several moments of cancelling it.
double secondsToStop(const ui::StageRequest& request, double wholeSeconds) {
    double longest = 0;
    for (const double share : {0.1, 0.3, 0.5, 0.7}) {
        Control control;
        std::thread worker([&] {
            try {
                ui::stageDiagram(request, control);
            } catch (const Cancelled&) {
                return;
            }
        });
        std::this_thread::sleep_for(std::chrono::duration<double>(share * wholeSeconds));
        control.cancel();
        longest = std::max(longest, medianSeconds([&] { worker.join(); }, 1));
    }
    return longest;
}

void measureDiagram(int states) {
    const std::string count = std::to_string(states);
    const std::string name = "two features of " + count + " states: ";
    const Network network = testing::sketchNetwork("Y->A[" + count + "]; Y->B[" + count + "]");
    ui::Document document;
    document.replace(testing::makeProject(network, makeClassifier(network, {0}, {1, 2})));
    testing::compileAndWait(document);
    const ui::StageRequest request{document.compilation(), {0, 0}};
    const double seconds = medianSeconds([&] { ui::stageDiagram(request, Control::none()); }, 1);
    report(name + "fold, count and lay out (job)", 1000 * seconds, "ms");
    report(name + "stop that job", 1000 * secondsToStop(request, seconds), "ms");
    ui::DiagramPanel panel(document);
    reportTime(name + "show the diagram", [&] { testing::showAndSettle(panel, {800, 600}); }, 1);
}

const bool registered = registerSection("layout", [](const Settings& /*settings*/) {
    measureNetwork(1000);
    measureNetwork(10000);
    measureDiagram(500);
    measureDiagram(5000);
});

} // namespace
} // namespace oddscope::bench
