#include "core/inference/conflict.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"

#include <doctest/doctest.h>

#include <bit>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

bool conflicts(const Network& network, Evidence evidence, unsigned kept) {
    for (int variable = 0; variable < network.size(); ++variable) {
        evidence[variable] = ((kept >> variable) & 1U) != 0 ? evidence[variable] : unobserved;
    }
    return bruteProbability(network, evidence) == 0;
}

} // namespace

TEST_CASE("a conflict is as small as any impossible subset of the findings") {
    int ofSeveralFindings = 0;
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Network network = randomNetwork(random, {.variables = 6, .zeroShare = 0.25});
        Evidence evidence;
        for (const Variable& variable : network.variables) {
            evidence.push_back(random.below(5) == 0 ? unobserved : random.below(variable.stateCount()));
        }
        int fewest = 0;
        for (unsigned subset = 1; subset < 64; ++subset) {
            if ((fewest == 0 || std::popcount(subset) < fewest) && conflicts(network, evidence, subset)) {
                fewest = std::popcount(subset);
            }
        }
        const Conflict conflict = smallestConflict(network, evidence);
        REQUIRE(std::ssize(conflict.variables) == fewest);
        unsigned found = 0;
        for (const int variable : conflict.variables) {
            found |= 1U << variable;
        }
        CHECK(conflicts(network, evidence, found) == (fewest > 0));
        CHECK(conflict.minimal == (fewest > 0));
        CHECK(conflict.smallest == (fewest > 0));
        ofSeveralFindings += fewest > 1 ? 1 : 0;
    }
    CHECK(ofSeveralFindings > 20);
}

TEST_CASE("a conflict that is too large to prove smallest says so") {
    // Each of 12 groups has a finding that needs all of its 12 parents in their first state, and finds them so.
    constexpr int width = 12;
    Network network;
    for (int group = 0; group < width; ++group) {
        Variable gate{.states = {"a", "b"}};
        for (int parent = 0; parent < width; ++parent) {
            gate.parents.push_back(network.size());
            network.variables.push_back({.states = {"a", "b"}, .table = {0.5, 0.5}});
        }
        gate.table.assign(std::size_t{2} << width, 0.5);
        gate.table[0] = 0;
        gate.table[1] = 1;
        network.variables.push_back(gate);
    }
    const Conflict conflict = smallestConflict(network, Evidence(network.size(), 0));
    CHECK(conflict.variables.size() == width + 1);
    CHECK(conflict.minimal);
    CHECK(!conflict.smallest);
}
