#include "core/advice/recourse.h"
#include "core/base/error.h"
#include "tests/core/advice/weighed_case.h"

#include <algorithm>
#include <cmath>
#include <doctest/doctest.h>
#include <map>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

RecourseQuestion randomRecourse(const WeighedCase& solved, Random& random) {
    RecourseQuestion question{solved.possibleFindings(random, 0), {}, {}, 1000};
    const int kind = random.below(4);
    for (std::size_t feature = 0; feature < question.instance.size(); ++feature) {
        const double cost = std::array{1.0, 0.1 * (1 + random.below(5)), 0.01 + random.uniform(),
                                       random.chance(0.5) ? 1e6 : 1.0 + random.below(3)}[kind];
        question.terms.push_back({random.chance(0.6) ? Freedom::Any : static_cast<Freedom>(1 + random.below(3)), cost});
    }
    if (random.chance(0.5)) {
        question.wanted = random.below(decisionCount(solved.network, solved.classifier));
    }
    return question;
}

/// The changed features and their cost, if the change is allowed and works.
std::optional<std::pair<FeatureSet, double>> asRemedy(const WeighedCase& solved, const RecourseQuestion& question,
                                                      const Instance& other) {
    const int decision = solved.table.decision(other);
    if (question.wanted ? decision != question.wanted
                        : decision == impossible || decision == solved.table.decision(question.instance)) {
        return std::nullopt;
    }
    std::pair<FeatureSet, double> remedy;
    for (int feature = 0; feature < std::ssize(other); ++feature) {
        const int move = other[feature] - question.instance[feature];
        const auto [freedom, cost] = question.terms[feature];
        if ((move != 0 && freedom == Freedom::Locked) || (move < 0 && freedom == Freedom::OnlyUp) ||
            (move > 0 && freedom == Freedom::OnlyDown)) {
            return std::nullopt;
        }
        if (move != 0) {
            remedy.first.push_back(feature);
            remedy.second += cost;
        }
    }
    return remedy;
}

/// The costs of the minimal changes, rising.
std::vector<double> minimalCosts(const WeighedCase& solved, const RecourseQuestion& question) {
    std::map<FeatureSet, double> all;
    for (const Instance& other : solved.table.instances()) {
        if (const auto remedy = asRemedy(solved, question, other)) {
            all.insert(*remedy);
        }
    }
    std::vector<double> costs;
    for (const auto& remedy : all) {
        if (std::ranges::count_if(
                all, [&](const auto& part) { return std::ranges::includes(remedy.first, part.first); }) == 1) {
            costs.push_back(remedy.second);
        }
    }
    std::ranges::sort(costs);
    return costs;
}

void checkRemedy(const WeighedCase& solved, const RecourseQuestion& question, const Remedy& remedy) {
    CHECK(asRemedy(solved, question, remedy.instance) == std::pair(remedy.features, remedy.cost));
    CHECK(remedy.decision == solved.table.decision(remedy.instance));
    CHECK(remedy.posterior == doctest::Approx(static_cast<double>(solved.scores(remedy.instance)[remedy.decision] /
                                                                  solved.probability(remedy.instance))));
    for (const int feature : remedy.features) {
        const int home = question.instance[feature];
        for (Instance closer = remedy.instance; closer[feature] != home;) {
            closer[feature] += closer[feature] < home ? 1 : -1;
            CHECK(!asRemedy(solved, question, closer));
        }
    }
}

} // namespace

TEST_CASE("both engines list the minimal changes of brute force, the cheapest first") {
    int hopeless = 0;
    int several = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const WeighedCase& solved = weighedCase(seed);
        Random random(seed);
        RecourseQuestion question = randomRecourse(solved, random);
        const std::vector<double> costs = minimalCosts(solved, question);
        hopeless += costs.empty() ? 1 : 0;
        several += costs.size() > 2 ? 1 : 0;
        question.listed = seed % 5 == 0 ? 2 : question.listed;
        for (const Diagram* diagram : {&solved.table.diagram(), static_cast<const Diagram*>(nullptr)}) {
            CAPTURE(diagram == nullptr);
            const Recourse found = findRecourse(solved.network, solved.classifier, diagram, question, {.threads = 1});
            CHECK(found.provenCheapest);
            CHECK(found.provenNone() == costs.empty());
            CHECK((costs.size() == question.listed || found.complete == (costs.size() < question.listed)));
            CHECK((costs.empty() ? found.leastCost == HUGE_VAL : found.leastCost == doctest::Approx(costs.front())));
            REQUIRE(found.remedies.size() == std::min(costs.size(), question.listed));
            for (std::size_t at = 0; at < found.remedies.size(); ++at) {
                CHECK(found.remedies[at].cost == doctest::Approx(costs[at]).epsilon(1e-9));
                checkRemedy(solved, question, found.remedies[at]);
            }
        }
    }
    CHECK(hopeless > 30);
    CHECK(several > 30);
}

TEST_CASE("a search for recourse that is stopped early has claimed nothing false") {
    int open = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        const WeighedCase solved(tangledCase(seed));
        Random random(seed);
        const RecourseQuestion question = randomRecourse(solved, random);
        const std::vector<double> costs = minimalCosts(solved, question);
        const double seconds = 1e-6 * std::pow(1000, random.uniform());
        const Recourse found = findRecourse(solved.network, solved.classifier, nullptr, question,
                                            {.threads = 1, .seconds = seconds, .listSeconds = seconds / 100});
        CHECK(found.leastCost <= (costs.empty() ? HUGE_VAL : costs.front() * (1 + 1e-9)));
        CHECK((!found.complete || found.remedies.size() == costs.size()));
        CHECK((!found.provenNone() || costs.empty()));
        CHECK(found.cutShort == !found.provenCheapest);
        for (const Remedy& remedy : found.remedies) {
            CHECK(asRemedy(solved, question, remedy.instance));
        }
        open += found.provenCheapest ? 0 : 1;
    }
    CHECK(open > 10);
}

TEST_CASE("recourse takes its terms from the project, and needs a whole instance") {
    const RandomCase naive = naiveFamily(3);
    const std::vector<int>& features = naive.classifier.features;
    const Project project{.network = naive.network,
                          .classifier = naive.classifier,
                          .protectedFeatures = {features[0], features[1]},
                          .terms = {{features[1], 9, 2, Freedom::OnlyUp}, {features[2], 9, 3}}};
    CHECK(changeTerms(project) ==
          std::vector<ChangeTerms>{{Freedom::Locked, 1}, {Freedom::OnlyUp, 2}, {Freedom::Any, 3}});
    CHECK_THROWS_AS(findRecourse(naive.network, naive.classifier, nullptr, {{0, unobserved, 1}}), InputError);
}
