#include "core/diagram/apply.h"
#include "core/diagram/builder.h"
#include "core/diagram/counting.h"
#include "core/diagram/reorder.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"

#include <algorithm>
#include <array>
#include <doctest/doctest.h>
#include <map>
#include <numeric>
#include <set>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

DiagramShape randomShape(Random& random) {
    DiagramShape shape{{}, {}, 3};
    for (int feature = random.below(7); feature-- > 0;) {
        shape.stateCounts.push_back(1 + random.below(3));
        shape.order.push_back(feature);
    }
    random.shuffle(shape.order);
    return shape;
}

/// A banded weighted sum, so that nodes are shared and features skipped.
std::vector<int> randomTable(Random& random, const DiagramShape& shape) {
    std::vector<int> weights(shape.order.size());
    std::ranges::generate(weights, [&] { return random.below(5); });
    std::vector<int> table;
    for (const Instance& instance : allInstances(shape.stateCounts)) {
        table.push_back(std::inner_product(weights.begin(), weights.end(), instance.begin(), 0) / 3 % 4 - 1);
    }
    return table;
}

std::uint64_t distinctSubfunctions(const DiagramShape& shape, const std::vector<int>& table) {
    const std::vector<Instance> instances = allInstances(shape.stateCounts);
    std::uint64_t count = 0;
    for (std::size_t level = 0; level < shape.order.size(); ++level) {
        std::map<Instance, std::vector<int>> byPrefix;
        for (std::size_t index = 0; index < instances.size(); ++index) {
            Instance prefix;
            for (std::size_t above = 0; above < level; ++above) {
                prefix.push_back(instances[index][shape.order[above]]);
            }
            byPrefix[prefix].push_back(table[index]);
        }
        std::set<std::vector<int>> distinct;
        for (const auto& entry : byPrefix) {
            distinct.insert(entry.second);
        }
        count += distinct.size();
    }
    return count;
}

} // namespace

TEST_CASE("diagram operations agree with their truth tables") {
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const DiagramShape shape = randomShape(random);
        const std::vector<int> table = randomTable(random, shape);
        const Diagram diagram = diagramFromTable(shape, table);
        REQUIRE(tableOfDiagram(diagram) == table);
        CHECK(layeredNodeCount(diagram) == distinctSubfunctions(shape, table));

        Instance partial;
        for (const int count : shape.stateCounts) {
            partial.push_back(random.chance(0.3) ? random.below(count) : unobserved);
        }
        Outcomes expected{std::vector<Count>(3)};
        for (const Instance& instance : allInstances(shape.stateCounts)) {
            if (std::ranges::equal(partial, instance, [](int a, int b) { return a == unobserved || a == b; })) {
                const int decision = diagram.evaluate(instance);
                (decision == impossible ? expected.impossible : expected.decisions[decision]) += 1;
            }
        }
        CHECK(countOutcomes(diagram, partial) == expected);

        DiagramShape shuffled = shape;
        random.shuffle(shuffled.order);
        CHECK(reorder(diagram, shuffled.order) == diagramFromTable(shuffled, table));

        const Diagram sifted = sift(diagram, SiftEffort::Thorough);
        CHECK(sifted == diagramFromTable(sifted.shape(), table));
        CHECK(sifted.size() <= diagram.size());

        std::vector<int> other = randomTable(random, shape);
        const auto lower = [](int a, int b) { return std::min(a, b); };
        const Diagram combined = oddscope::apply(diagram, diagramFromTable(shuffled, other), 3, lower);
        std::ranges::transform(table, other, other.begin(), lower);
        CHECK(combined == diagramFromTable(shape, other));
    }
}

TEST_CASE("sifting brings the pairs of a sum of products together") {
    DiagramShape shape{std::vector<int>(10, 2), std::vector<int>(10)};
    std::iota(shape.order.begin(), shape.order.end(), 0);
    std::vector<int> table;
    for (const Instance& x : allInstances(shape.stateCounts)) {
        table.push_back(std::inner_product(x.begin(), x.begin() + 5, x.begin() + 5, 0) > 0 ? 1 : 0);
    }
    const Diagram apart = diagramFromTable(shape, table);
    CHECK(apart.decisionNodeCount() == 62);
    CHECK(sift(apart, SiftEffort::Quick).decisionNodeCount() == 10);
}

TEST_CASE("counts pass 64 bits") {
    DiagramShape shape{std::vector<int>(70, 2), std::vector<int>(70)};
    std::iota(shape.order.begin(), shape.order.end(), 0);
    DiagramBuilder builder(shape);
    Node all = builder.sink(1);
    for (int level = 69; level >= 0; --level) {
        all = builder.node(level, std::array{builder.sink(0), all});
    }
    const Outcomes outcomes = countOutcomes(builder.finish(all));
    CHECK(outcomes.decisions[0].text() == "1180591620717411303423");
    CHECK(outcomes.decisions[1] == 1);
}
