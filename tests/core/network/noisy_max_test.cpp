#include "core/base/error.h"
#include "core/base/random.h"
#include "core/network/edit/noisy_max.h"
#include "tests/support/networks.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

namespace oddscope {
namespace {

/// Tries every effect of every acting cause, and takes the strongest. Strength 0 is "absent".
void addOutcomes(std::span<const std::vector<double>> acting, bool absentIsFirst, int strongest, double chance,
                 std::vector<double>& row) {
    const int last = static_cast<int>(row.size()) - 1;
    if (acting.empty()) {
        row[absentIsFirst ? strongest : last - strongest] += chance;
        return;
    }
    const std::vector<double>& own = acting.front();
    for (int strength = 0; strength <= last; ++strength) {
        const double share = strength == 0 ? 1 - std::accumulate(own.begin(), own.end(), 0.0)
                                           : own[absentIsFirst ? strength - 1 : last - strength];
        addOutcomes(acting.subspan(1), absentIsFirst, std::max(strongest, strength), chance * share, row);
    }
}

TEST_CASE("a noisy-MAX table gives the strongest of independent effects") {
    const Network network = testing::sketchNetwork("A[3]->E[4];B->E");
    const int effect = *network.find("E");
    Random random(1);
    for (const bool absentIsFirst : {true, false}) {
        NoisyCauses causes{absentIsFirst, std::vector(6, std::vector<double>(3))};
        for (std::vector<double>& row : causes.chances) {
            std::ranges::generate(row, [&] { return random.chance(0.3) ? 0 : random.uniform() / 3; });
        }
        const std::vector<double> table = noisyMaxTable(network, effect, causes);
        REQUIRE(table.size() == 24);
        for (std::size_t row = 0; row < 6; ++row) {
            std::vector<double> expected(4);
            const std::vector acting{causes.chances[row / 2], causes.chances[3 + row % 2], causes.chances[5]};
            addOutcomes(acting, absentIsFirst, 0, 1, expected);
            for (std::size_t state = 0; state < 4; ++state) {
                CHECK(table[4 * row + state] == doctest::Approx(expected[state]).epsilon(1e-12));
            }
        }
    }
}

TEST_CASE("a noisy-OR keeps round numbers, and refuses a cause that is more than certain") {
    const Network network = testing::sketchNetwork("A->E");
    CHECK(noisyMaxTable(network, 1, {true, {{0}, {0.7}, {0}}}) == std::vector{1.0, 0.0, 0.3, 0.7});
    CHECK_THROWS_WITH_AS(noisyMaxTable(network, 1, {true, {{0}, {1.5}, {0}}}), doctest::Contains("\"A\""), InputError);
    CHECK_THROWS_WITH_AS(noisyMaxTable(network, 1, {true, {{0}, {0}, {2}}}), doctest::Contains("leak"), InputError);
}

} // namespace
} // namespace oddscope
