#include "core/compile/blocks/block_trace.h"
#include "core/compile/blocks/families.h"
#include "core/compile/compile.h"
#include "core/diagram/builder.h"
#include "core/formats/files.h"
#include "core/network/names.h"
#include "tests/core/compile/tree_like_case.h"
#include "tests/support/brute_force.h"
#include "tests/support/paths.h"

#include <cmath>
#include <doctest/doctest.h>
#include <set>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

BlockTrace traceOf(const RandomCase& problem, std::size_t mostSteps = SIZE_MAX) {
    const auto& [network, classifier] = problem;
    const BlockChain chain = makeBlockChain(network, classifier, findBlockOrder(network, classifier));
    return traceBlocks(network, classifier, chain, Control::none(), mostSteps);
}

int decisionBelow(const BlockTrace& trace, Node node, const Instance& instance) {
    while (node >= trace.sinkCount()) {
        const BlockTrace::Test& test = trace.tests.at(node - trace.sinkCount());
        node = test.children[instance[trace.shape.order[test.level]]];
    }
    return node + 1 == trace.sinkCount() ? impossible : static_cast<int>(node);
}

bool extends(const Instance& whole, const Instance& partial) {
    return std::ranges::equal(whole, partial,
                              [](int state, int known) { return known == unobserved || known == state; });
}

std::set<std::pair<std::string, std::string>> namedArcs(const Network& network) {
    std::set<std::pair<std::string, std::string>> arcs;
    for (const Variable& child : network.variables) {
        for (const int parent : child.parents) {
            arcs.emplace(network[parent].name, child.name);
        }
    }
    return arcs;
}

} // namespace

TEST_CASE("trace: the last step's diagram is the compiled one") {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        const RandomCase problem = seed < 150 ? randomCase(seed) : treeLikeCase(seed);
        const BlockTrace trace = traceOf(problem);
        REQUIRE(trace.complete);
        DiagramBuilder builder(trace.shape);
        for (const BlockTrace::Test& test : trace.tests) {
            builder.node(test.level, test.children);
        }
        const Diagram stepped = builder.finish(frameAt(trace, trace.steps.size() - 1).result.value());
        CHECK(stepped == compile(problem.network, problem.classifier, {.order = trace.shape.order}));
        CHECK(stepped.decisionNodeCount() == trace.steps.back().nodes);
        CHECK(trace.steps.back().settled == allInstances(trace.shape.stateCounts).size());
    }
}

TEST_CASE("trace: at every step the result decides as brute force does, and a hit lies in an interval") {
    using enum BlockTrace::Act;
    std::array<int, 2> searches{};
    for (std::uint64_t seed = 0; seed < 90; ++seed) {
        CAPTURE(seed);
        const RandomCase problem = seed < 20 ? randomCase(seed) : treeLikeCase(seed);
        const BlockTrace trace = traceOf(problem);
        const std::vector<Instance> instances = allInstances(trace.shape.stateCounts);
        const std::vector<int> decisions = bruteDecisions(problem.network, problem.classifier);
        for (std::size_t step = 0; step < trace.steps.size(); ++step) {
            const TraceFrame frame = frameAt(trace, step);
            int wrong = 0;
            for (std::size_t at = 0; frame.result && at < instances.size(); ++at) {
                if (extends(instances[at], frame.known)) {
                    wrong += decisionBelow(trace, *frame.result, instances[at]) == decisions[at] ? 0 : 1;
                }
            }
            CHECK(wrong == 0);
            CHECK(frame.result.value_or(0) < trace.sinkCount() + trace.steps[step].nodes);
            if (const BlockTrace::Act act = trace.steps[step].act; act == Hit || act == Miss || act == Store) {
                const std::size_t place = frame.entriesUpToCoefficient;
                const bool inside = place > 0 && frame.stance->coefficient.toDouble() < frame.entries[place - 1].beta;
                CHECK(inside == (act != Miss));
                CHECK((!inside || frame.entries[place - 1].node == frame.result));
                ++searches[act == Hit ? 1 : 0];
            }
        }
    }
    CHECK(searches[0] > 100);
    CHECK(searches[1] > 100);
}

TEST_CASE("trace: a run that would never end is cut short, and says so") {
    const BlockTrace trace = traceOf(naiveFamily(200), 3000);
    CHECK(!trace.complete);
    CHECK(trace.steps.size() == 3000);
    CHECK(trace.steps.back().settled < trace.instances);
    CHECK(frameAt(trace, 2999).waiting.size() > 100);
}

TEST_CASE("trace: Algorithm 3 takes the smallest block that it has tried") {
    using enum OrderTrace::Act;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const auto [network, classifier] = seed < 100 ? randomCase(seed) : treeLikeCase(seed);
        const OrderTrace trace = traceBlockOrder(network, classifier);
        const BlockOrder blocks = findBlockOrder(network, classifier);
        REQUIRE(trace.complete);
        std::size_t taken = 0;
        for (const OrderTrace::Step& step : trace.steps) {
            REQUIRE(step.block == taken);
            CHECK(step.features.size() >= blocks[taken].features.size());
            if (step.act == Take) {
                CHECK(step.features == blocks[taken++].features);
                CHECK((taken == blocks.size() || step.splitters == blocks[taken].splitters));
            }
        }
        CHECK(taken == blocks.size());
    }
    const auto [network, classifier] = ladderFamily(21);
    const OrderTrace brief = traceBlockOrder(network, classifier, Control::none(), 10);
    CHECK((!brief.complete && brief.steps.size() == 10));
    CHECK(featureOrder(brief.blocks).size() == 21);
}

TEST_CASE("families: the examples are members, and the diagrams grow within the bound") {
    for (const auto& [family, name] :
         {std::pair(NetworkFamily::Ladder, "ladder"), {NetworkFamily::Cluster, "cluster"}}) {
        const Project example =
            loadProject(sourcePath(std::string("resources/examples/") + name + ".oddscope")).project;
        const Project member = familyMember(family, static_cast<int>(example.classifier.features.size()));
        CHECK(namedArcs(example.network) == namedArcs(member.network));
        const std::vector<FamilySize> sizes = familySizes(family, 21);
        for (const auto& [features, width, nodes] : sizes) {
            CHECK(width <= features / 2.0 + (family == NetworkFamily::Cluster ? 3 : 1)); // half, and one block
            CHECK(static_cast<double>(nodes) <= 4 * std::exp2(width));
        }
        CHECK(sizes.back().nodes > 500);
    }
}
