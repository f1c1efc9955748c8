#include "core/learn/fit.h"

#include "core/cases/counted_cases.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"
#include "tests/support/tables.h"

#include <algorithm>
#include <cmath>
#include <doctest/doctest.h>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

CountedCases casesFrom(const Network& network, int rows, double missingShare, std::uint64_t seed,
                       const std::vector<int>& hidden = {}) {
    const TextTable table = tableFromText(sampledCsv(network, rows, missingShare, seed));
    CountedCases cases;
    for (const auto& [sampled, count] : countCases(table, {network}).cases) {
        Evidence evidence = sampled;
        for (const int variable : hidden) {
            evidence[variable] = unobserved;
        }
        cases[evidence] += count;
    }
    return cases;
}

double bruteLogLikelihood(const Network& network, const CountedCases& cases) {
    long double sum = 0;
    for (const auto& [evidence, count] : cases) {
        sum += count * std::log(bruteProbability(network, evidence));
    }
    return static_cast<double>(sum);
}

Network withUniformTables(Network network) {
    for (Variable& variable : network.variables) {
        std::ranges::fill(variable.table, 1.0 / variable.stateCount());
    }
    return network;
}

} // namespace

TEST_CASE("EM never lowers the likelihood, and reports that of the network that it gives") {
    int longRuns = 0;
    for (int seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Network source = randomNetwork(random, {.variables = 5, .mostParents = 2, .zeroShare = seed % 3 * 0.1});
        const CountedCases cases = casesFrom(source, 60, 0.25, seed, std::vector<int>(seed % 2, seed % 5));
        const Network start = seed % 4 < 2 ? withUniformTables(source) : source;
        const Fitted fitted = fitTables(start, cases, {.smoothing = 0, .mostIterations = 30});
        validate(fitted.network);
        for (std::size_t step = 1; step < fitted.course.size(); ++step) {
            CHECK(fitted.course[step] >= fitted.course[step - 1] - 1e-9);
        }
        CHECK(fitted.logLikelihoodBefore == doctest::Approx(bruteLogLikelihood(start, cases)).epsilon(1e-9));
        CHECK(fitted.logLikelihood == doctest::Approx(bruteLogLikelihood(fitted.network, cases)).epsilon(1e-9));
        CHECK(fitted.logLikelihood > fitted.logLikelihoodBefore);
        longRuns += fitted.iterations() > 5 ? 1 : 0;
    }
    CHECK(longRuns > 6);
}

TEST_CASE("one step of EM gives the expected counts of enumeration") {
    // The last variable is below all others and always observed, so every case counts in every table.
    const Network start = sketchNetwork("H[3]->A->B[3]->D; H->B; A->D", 2);
    CountedCases cases = casesFrom(sketchNetwork("H[3]->A->B[3]->D; H->B; A->D", 3), 80, 0.3, 1, {0});
    std::erase_if(cases, [](const auto& counted) { return counted.first.back() == unobserved; });
    const Network fitted = fitTables(start, cases, {.smoothing = 0.5, .mostIterations = 1}).network;
    for (int index = 0; index < start.size(); ++index) {
        const Variable& variable = start[index];
        std::vector<double> counts(variable.table.size(), 0.5);
        for (const auto& [evidence, count] : cases) {
            for (const Instance& world : allInstances({3, 2, 3, 2})) {
                if (std::ranges::equal(evidence, world, [](int seen, int is) { return seen == is || seen < 0; })) {
                    counts[jointIndex(start, variable.parents, world) * variable.states.size() + world[index]] +=
                        count * static_cast<double>(bruteProbability(start, world) / bruteProbability(start, evidence));
                }
            }
        }
        for (std::size_t entry = 0; entry < counts.size(); ++entry) {
            const double* row = &counts[entry - entry % variable.states.size()];
            CHECK(fitted[index].table[entry] ==
                  doctest::Approx(counts[entry] / std::accumulate(row, row + variable.stateCount(), 0.0)));
        }
    }
}

TEST_CASE("whole rows are counted at once, and tables that are kept or without evidence stay") {
    const Network start = sketchNetwork("A->B->C; A->D");
    const CountedCases cases{{{0, 0, unobserved, 0}, 3}, {{0, 1, unobserved, 1}, 1}};
    const Fitted fitted = fitTables(start, cases, {.smoothing = 0, .kept = {3}});
    CHECK(fitted.iterations() == 1);
    CHECK(fitted.network[0].table == std::vector<double>{1, 0});
    CHECK(fitted.network[1].table == std::vector<double>{0.75, 0.25, start[1].table[2], start[1].table[3]});
    CHECK(fitted.network[2] == start[2]);
    CHECK(fitted.network[3] == start[3]);
    using enum TableFit::Outcome;
    CHECK(
        std::ranges::equal(fitted.tables, std::vector{Estimated, Estimated, NoEvidence, Kept}, {}, &TableFit::outcome));
    CHECK(fitted.tables[0].largestChange == doctest::Approx(start[0].table[1]));
    CHECK(fitTables(start, cases).network[0].table[0] == doctest::Approx(5.0 / 6));
}

TEST_CASE("a hidden variable with uniform tables is found again") {
    Network source = sketchNetwork("H->A; H->B; H->C; H->D");
    source[0].table = {0.3, 0.7};
    for (int child = 1; child < source.size(); ++child) {
        source[child].table = {0.9, 0.1, 0.15, 0.85};
    }
    const CountedCases cases = casesFrom(source, 2000, 0, 1, {0});
    const Fitted fitted = fitTables(withUniformTables(source), cases, {.smoothing = 0});
    CHECK(fitted.logLikelihood >= bruteLogLikelihood(source, cases));
    CHECK(std::ranges::min(fitted.network[0].table) == doctest::Approx(0.3).epsilon(0.04));
    CHECK(fitted.notes.front().text().ends_with("chance: H"));
}

TEST_CASE("zeros give way to the cases, unless their table is kept") {
    Network start = sketchNetwork("A->B");
    start[1].table = {1, 0, 0.5, 0.5};
    const CountedCases cases{{{0, 0}, 3}, {{0, 1}, 1}, {{unobserved, 1}, 2}};
    const Fitted lifted = fitTables(start, cases, {.smoothing = 0});
    CHECK(std::isinf(lifted.logLikelihoodBefore));
    CHECK(lifted.cases == 6);
    CHECK(lifted.logLikelihood == doctest::Approx(bruteLogLikelihood(lifted.network, cases)));
    const Fitted kept = fitTables(start, cases, {.smoothing = 0, .kept = {1}});
    CHECK(kept.cases == 5);
    CHECK(kept.notes.front().text().find("left out (1 in all)") != std::string::npos);
    CHECK_THROWS_AS(fitTables(start, {{{0, 1}, 1}}, {.kept = {1}}), InputError);
    CHECK_THROWS_WITH_AS(fitTables(start, {}), doctest::Contains("no cases"), InputError);
}
