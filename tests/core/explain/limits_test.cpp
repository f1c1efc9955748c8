#include "core/base/error.h"
#include "core/diagram/builder.h"
#include "core/explain/explainer.h"
#include "core/explain/partial.h"

#include <doctest/doctest.h>

#include <numeric>

using namespace oddscope;

namespace {

/// Positive when the last `tested` of the two-state features are all in their second state.
Diagram conjunction(int features, int tested) {
    DiagramShape shape{std::vector(features, 2), std::vector<int>(features)};
    std::iota(shape.order.begin(), shape.order.end(), 0);
    DiagramBuilder builder(shape);
    Node node = builder.sink(1);
    for (int level = features - 1; level >= features - tested; --level) {
        node = builder.node(level, std::array{builder.sink(0), node});
    }
    return builder.finish(node);
}

} // namespace

TEST_CASE("the answers about an instance can be cancelled") {
    const Diagram diagram = conjunction(3, 3);
    Control control;
    control.cancel();
    CHECK_THROWS_AS(decisionsAfterOneChange(diagram, {1, 1, 1}, control), Cancelled);
    CHECK_THROWS_AS(RankedDiagram::of(diagram, control), Cancelled);
    CHECK_THROWS_AS(Explainer(diagram, Explainer::usualSearchSteps, control), Cancelled);
}

TEST_CASE("a reason is found among a million features, whose square no memory holds") {
    constexpr int features = 1'000'000;
    constexpr int tested = 50'000;
    const Diagram diagram = conjunction(features, tested);
    const Verdict verdict = Explainer(diagram).explain(Instance(features, 1));
    CHECK(verdict.robustness == 1);
    CHECK(verdict.reason.size() == tested);
    CHECK(verdict.reason.front() == features - tested);
}
