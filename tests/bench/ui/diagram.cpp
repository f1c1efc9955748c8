#include "core/diagram/builder.h"
#include "core/diagram/paths.h"
#include "tests/bench/bench.h"
#include "tests/support/networks.h"
#include "ui/panels/diagram/diagram_view.h"

#include <numeric>

namespace oddscope::bench {
namespace {

using namespace ui;

Node randomFunction(DiagramBuilder& builder, int level, Random& random) {
    if (level == std::ssize(builder.shape().order)) {
        return builder.sink(random.below(2));
    }
    const std::array children{randomFunction(builder, level + 1, random), randomFunction(builder, level + 1, random)};
    return builder.node(level, children);
}

/// A random function has the largest diagram that its features allow, and is the hardest to lay out.
CompilationPtr randomCompilation(int features) {
    auto [network, classifier] = testing::naiveFamily(features);
    DiagramShape shape{std::vector<int>(features, 2), std::vector<int>(features)};
    std::iota(shape.order.begin(), shape.order.end(), 0);
    DiagramBuilder builder(shape);
    Random random(1);
    const auto diagram = std::make_shared<const Diagram>(builder.finish(randomFunction(builder, 0, random)));
    return std::make_shared<const Compilation>(
        Compilation{std::make_shared<const Project>(Project{network, classifier}), diagram, countOutcomes(*diagram)});
}

void measure(int features, int detail) {
    const StageRequest request{randomCompilation(features), Instance(features), {}, {}, detail};
    const Diagram& diagram = *request.compilation->diagram;
    Stage stage = stageDiagram(request, Control::none());
    const std::string name = "diagram of " + std::to_string(diagram.decisionNodeCount()) + " nodes, " +
                             std::to_string(stage.scene->open.size()) + " shown: ";
    reportTime(name + "fold, count and lay out (job)", [&] { stageDiagram(request, Control::none()); });
    reportTime(name + "route a click (job)", [&] { routeThrough(diagram, request.instance, diagram.sink(1)); });

    DiagramView view;
    view.resize(1000, 650);
    view.setStage(std::move(stage));
    reportTime(name + "paint all of it", [&] {
        view.fit();
        view.grab();
    });
}

void run(const Settings& /*settings*/) {
    measure(8, usualDetail);
    measure(16, usualDetail);
    measure(16, mostDetail);
    measure(24, usualDetail);
}

const bool registered = registerSection("diagram", run);

} // namespace
} // namespace oddscope::bench
