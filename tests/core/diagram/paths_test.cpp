#include "core/base/random.h"
#include "core/diagram/builder.h"
#include "core/diagram/folding.h"
#include "core/diagram/paths.h"
#include "core/diagram/traffic.h"
#include "tests/support/brute_force.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <climits>
#include <numeric>
#include <set>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Path = std::vector<Node>;

/// Runs of equal decisions give skipped levels and merged edges.
Diagram patchyDiagram(Random& random) {
    DiagramShape shape{std::vector<int>(1 + random.below(4)), {}, 2 + random.below(2)};
    for (int& states : shape.stateCounts) {
        states = 2 + random.below(2);
    }
    shape.order.resize(shape.stateCounts.size());
    std::iota(shape.order.begin(), shape.order.end(), 0);
    random.shuffle(shape.order);
    std::vector<int> table(allInstances(shape.stateCounts).size());
    int decision = 0;
    for (int& entry : table) {
        entry = decision = random.chance(0.4) ? random.below(shape.decisionCount + 1) - 1 : decision;
    }
    return diagramFromTable(shape, table);
}

Instance someInstance(Random& random, const Diagram& diagram, double unobservedShare) {
    Instance instance;
    for (const int states : diagram.shape().stateCounts) {
        instance.push_back(random.chance(unobservedShare) ? unobserved : random.below(states));
    }
    return instance;
}

Path trace(const Diagram& diagram, const Instance& whole) {
    Path path{diagram.root()};
    for (const int feature : diagram.order()) {
        if (diagram.level(path.back()) == diagram.levelOfFeature(feature)) {
            REQUIRE(whole[feature] != unobserved);
            path.push_back(diagram.child(path.back(), whole[feature]));
        }
    }
    return path;
}

bool takes(const Path& path, const Passage& passage) {
    const auto place = std::ranges::find(path, passage.node);
    return place != path.end() && (!passage.child || place[1] == *passage.child);
}

int changesBetween(const Instance& partial, const Instance& other) {
    int changes = 0;
    for (std::size_t feature = 0; feature < partial.size(); ++feature) {
        changes += partial[feature] != unobserved && partial[feature] != other[feature] ? 1 : 0;
    }
    return changes;
}

std::set<Node> reachedFrom(const Diagram& diagram, Node top) {
    std::set<Node> nodes{top};
    for (const Node child : diagram.children(top)) {
        nodes.merge(reachedFrom(diagram, child));
    }
    return nodes;
}

std::vector<Passage> everyPassage(const Diagram& diagram) {
    std::vector<Passage> passages;
    for (const Node node : reachedFrom(diagram, diagram.root())) {
        passages.push_back({node});
        for (const Branch& branch : branchesOf(diagram, node)) {
            passages.push_back({node, branch.child});
        }
    }
    return passages;
}

} // namespace

TEST_CASE("a route takes the passage, is possible if it can be, and changes least") {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const Diagram diagram = patchyDiagram(random);
        const Instance start = someInstance(random, diagram, round % 2 * 0.3);
        const auto costOf = [&](const Instance& instance) {
            return std::pair(diagram.decision(trace(diagram, instance).back()) == impossible,
                             changesBetween(start, instance));
        };
        for (const Passage& passage : everyPassage(diagram)) {
            std::pair least(true, INT_MAX);
            for (const Instance& instance : allInstances(diagram.shape().stateCounts)) {
                if (takes(trace(diagram, instance), passage)) {
                    least = std::min(least, costOf(instance));
                }
            }
            const Instance routed = routeThrough(diagram, start, passage.node, passage.child);
            CHECK(takes(trace(diagram, routed), passage));
            CHECK(pathOf(diagram, routed) == trace(diagram, routed));
            CHECK(costOf(routed) == least);
        }
    }
}

TEST_CASE("stepping visits each path through a node once, and back again") {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        const Diagram diagram = patchyDiagram(random);
        for (const Node node : reachedFrom(diagram, diagram.root())) {
            std::set<Path> expected;
            for (const Instance& instance : allInstances(diagram.shape().stateCounts)) {
                const Path path = trace(diagram, instance);
                if (takes(path, {node}) && (diagram.evaluate(instance) != impossible || path.back() == node)) {
                    expected.insert(path);
                }
            }
            NumberedPath present = stepPath(diagram, someInstance(random, diagram, 0.2), node, Step::Next);
            std::set<Path> visited;
            for (std::size_t step = 0; step < expected.size(); ++step) {
                visited.insert(trace(diagram, present.instance));
                const NumberedPath next = stepPath(diagram, present.instance, node, Step::Next);
                CHECK(next.total == expected.size());
                CHECK(next.number == (present.number == next.total ? 1 : present.number + 1));
                CHECK(trace(diagram, stepPath(diagram, next.instance, node, Step::Previous).instance) ==
                      trace(diagram, present.instance));
                present = next;
            }
            CHECK(visited == expected);
        }
    }
}

TEST_CASE("traffic and cover agree with tracing every completion") {
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        const Diagram diagram = patchyDiagram(random);
        const Instance partial = someInstance(random, diagram, 0.7);
        const std::vector<Passage> passages = everyPassage(diagram);
        const std::vector<Outcomes> traffic = countTraffic(diagram, partial, passages);
        const std::vector<bool> covered = coveredNodes(diagram, partial);
        for (std::size_t index = 0; index < passages.size(); ++index) {
            Outcomes expected{std::vector<Count>(diagram.decisionCount())};
            for (const Instance& instance : allInstances(diagram.shape().stateCounts)) {
                if (changesBetween(partial, instance) == 0 && takes(trace(diagram, instance), passages[index])) {
                    const int decision = diagram.evaluate(instance);
                    (decision == impossible ? expected.impossible : expected.decisions[decision]) += 1;
                }
            }
            CHECK(traffic[index] == expected);
            if (!passages[index].child) {
                CHECK(covered[passages[index].node] == !expected.total().isZero());
            }
        }
    }
}

TEST_CASE("counts of instances and of paths are exact past 64 bits") {
    DiagramShape shape{std::vector<int>(80, 2), std::vector<int>(80)};
    std::iota(shape.order.begin(), shape.order.end(), 0);
    DiagramBuilder builder(shape);
    std::array<Node, 2> parity{0, 1};
    for (int level = 79; level >= 0; --level) {
        parity = {builder.node(level, parity), builder.node(level, std::array{parity[1], parity[0]})};
    }
    const Diagram diagram = builder.finish(parity[0]);
    const Passage first{diagram.root(), diagram.child(diagram.root(), 0)};
    CHECK(countTraffic(diagram, Instance(80, unobserved), {&first, 1})[0].decisions[1].text() ==
          "302231454903657293676544");
    CHECK(stepPath(diagram, Instance(80), diagram.root(), Step::Previous).number.text() == "1208925819614629174706176");
}

TEST_CASE("an excerpt and what its folds hide make up the diagram") {
    Random random(4);
    for (int round = 0; round < 300; ++round) {
        const Diagram diagram = patchyDiagram(random);
        const Path path = trace(diagram, someInstance(random, diagram, 0));
        const int wanted = random.below(40);
        Excerpt excerpt(diagram);
        excerpt.open(path);
        const std::vector<Node> before = excerpt.openNodes();
        excerpt.spread(path, wanted, 0);
        excerpt.spread(path, wanted, INT_MAX, std::vector<bool>(diagram.size()));
        CHECK(excerpt.openNodes() == before);
        excerpt.spread(path, wanted);
        CHECK((excerpt.weight() >= wanted || excerpt.folds().empty()));
        excerpt.openBareFolds();

        const std::vector<Node> open = excerpt.openNodes();
        const std::vector<Node> folds = excerpt.folds();
        const std::vector<std::size_t> sizes = countNodesFrom(diagram, folds);
        std::set<Node> all(open.begin(), open.end());
        std::set<Node> drawn{diagram.root()};
        for (const Node node : open) {
            CHECK(drawn.contains(node));
            drawn.insert(diagram.children(node).begin(), diagram.children(node).end());
        }
        for (std::size_t index = 0; index < folds.size(); ++index) {
            std::set<Node> hidden = reachedFrom(diagram, folds[index]);
            std::erase_if(hidden, [&](Node node) { return diagram.isSink(node); });
            CHECK(drawn.contains(folds[index]));
            CHECK(sizes[index] == hidden.size());
            CHECK(sizes[index] > 1);
            all.merge(hidden);
        }
        CHECK(all.size() == diagram.decisionNodeCount());
    }
}

TEST_CASE("nodes are counted from more tops than one pass serves") {
    Random random(5);
    const DiagramShape shape{std::vector<int>(10, 2), {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
    std::vector<int> table(1024);
    std::ranges::generate(table, [&] { return random.below(2); });
    const Diagram diagram = diagramFromTable(shape, table);
    std::vector<Node> tops(diagram.decisionNodeCount());
    std::iota(tops.begin(), tops.end(), diagram.sinkCount());
    REQUIRE(tops.size() > 128);
    const std::vector<std::size_t> counts = countNodesFrom(diagram, tops);
    for (std::size_t index = 0; index < tops.size(); ++index) {
        CHECK(counts[index] == reachedFrom(diagram, tops[index]).size() - 2);
    }
}
