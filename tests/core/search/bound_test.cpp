#include "core/compile/focus.h"
#include "core/explain/feature_sets.h"
#include "core/explain/sampling.h"
#include "core/search/change_search.h"
#include "core/search/focus_lookup.h"
#include "core/search/max_sum.h"
#include "core/search/ratio_bound.h"
#include "core/search/toll_bound.h"
#include "tests/core/search/search_cases.h"
#include "tests/support/brute_force.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::search;
using namespace oddscope::testing;

namespace {

Region randomRegion(const ScoreModel& model, const Instance& home, double openShare, Random& random) {
    Region region(model, home);
    const bool wholeCosts = random.chance(0.7);
    for (int feature = 0; feature < model.featureCount(); ++feature) {
        const bool open = random.chance(openShare);
        for (int state = 0; state < model.stateCount(feature); ++state) {
            if (open && state != home[feature] && random.chance(0.8)) {
                region.costs(feature)[state] = wholeCosts ? random.below(3) : 2 * random.uniform();
            }
        }
    }
    region.budget = random.chance(0.5) ? HUGE_VAL : random.below(5);
    return region;
}

} // namespace

TEST_CASE("the bound is never below the truth, and is the truth where nothing is hidden or nothing is open") {
    int loose = 0;
    int withZeros = 0;
    for (std::uint64_t seed = 1; seed <= 120; ++seed) {
        CAPTURE(seed);
        const RandomCase source = seed % 3 == 0 ? shownCase(seed) : tangledCase(seed);
        const ScoreModel model(source.network, source.classifier, Control::none());
        const ProductTree tree = ProductTree::of(model, Control::none()).value();
        RatioBound ratios(tree);
        std::optional<MaxSum> sums;
        LeadBound& bound = model.hasHiddenVariables() ? static_cast<LeadBound&>(ratios) : sums.emplace(tree);
        const std::vector<Instance> instances = allInstances(featureStateCounts(source.network, source.classifier));
        const auto scores = bruteScores(source.network, source.classifier);
        Random random(seed);
        Effort effort(Control::none());
        for (int round = 0; round < 30; ++round) { // one bound serves them all, so what it keeps is tested too
            const double openShare = round % 4 / 3.0;
            const Region region =
                randomRegion(model, instances[random.below(static_cast<int>(instances.size()))], openShare, random);
            const int challenger = random.below(model.rule().classStateCount());
            const int holder = random.below(model.rule().classStateCount());
            double truth = logOfZero;
            for (std::size_t at = 0; at < instances.size(); ++at) {
                if (region.affords(region.costOf(instances[at])) && scores[at][challenger] > 0) {
                    truth = std::max(truth, static_cast<double>(std::log(scores[at][challenger] / scores[at][holder])));
                }
            }
            const double found = bound.margin({{{challenger}, {holder}, 0}}, region, effort);
            CAPTURE(round);
            REQUIRE(found >= std::min(truth - 1e-12, boundlessLead / 2));
            withZeros += std::isinf(truth) ? 1 : 0;
            const bool exact = !model.hasHiddenVariables() && Prices(region, bound.mostUnits()).exact;
            if (truth < HUGE_VAL && (exact || (openShare == 0 && truth > logOfZero))) {
                REQUIRE(found <= truth + 1e-10);
            }
            loose += found > truth + 1e-6 ? 1 : 0;
        }
    }
    CHECK(loose > 100);
    CHECK(withZeros > 30);
}

TEST_CASE("a toll loses no instance that wins its duel, and no winner is cheaper than it says") {
    int barred = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        CAPTURE(seed);
        const RandomCase source = shownCase(seed);
        const ScoreModel model(source.network, source.classifier, Control::none());
        const ProductTree tree = ProductTree::of(model, Control::none()).value();
        StateLeads leads(tree, Control::none());
        const std::vector<Instance> instances = allInstances(featureStateCounts(source.network, source.classifier));
        const auto scores = bruteScores(source.network, source.classifier);
        Random random(seed);
        Effort effort(Control::none());
        for (int round = 0; round < 10; ++round) {
            Region region = randomRegion(model, instances[random.below(static_cast<int>(instances.size()))], 1, random);
            region.budget = random.below(5) + 1e-9;
            const Duel duel{{round % 2}, {1 - round % 2}, 3 * random.uniform()};
            const TollBound bound(leads, duel, region, effort);
            const Region narrowed = bound.narrowed(effort);
            for (std::size_t at = 0; at < instances.size(); ++at) {
                const bool inside = region.affords(region.costOf(instances[at]));
                const bool kept = narrowed.affords(narrowed.costOf(instances[at]));
                if (scores[at][round % 2] > std::exp(duel.needed) * scores[at][1 - round % 2]) {
                    REQUIRE(region.costOf(instances[at]) >= bound.leastCost());
                    REQUIRE(kept == inside);
                }
                barred += inside && !kept ? 1 : 0;
            }
        }
    }
    CHECK(barred > 1000);
}

TEST_CASE("where hundreds of changes are needed, tolls lead to the same number as plain elimination") {
    constexpr int features = 1500;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        const RandomCase source = longCase(seed, features);
        Adversary adversary(source.network, source.classifier, 1, Control::none());
        const ScoreModel& model = adversary.model();
        Effort effort(Control::none());
        Random random(seed);
        const Instance home = NetworkSampler(source.network, source.classifier).draw(random);
        const Goal goal(model.rule(), otherThan(adversary.scorer().scores(home, effort).decision));
        Region region(model);
        for (int feature = 0; feature < features; ++feature) {
            region.costs(feature)[1 - home[feature]] = 1 + random.below(2);
        }
        ChangeSearch search(adversary, {home, region, goal});
        search.advance(effort);
        REQUIRE(search.most() > 64);
        const ProductTree tree = ProductTree::of(model, Control::none()).value();
        MaxSum sums(tree);
        region.budget = search.most();
        double least = HUGE_VAL;
        for (const Way& way : goal.ways) {
            least = std::min(least, sums.leastCost(way, region, effort));
        }
        CHECK((search.isSettled() && search.most() == least));
    }
}

TEST_CASE("a focus decides as the whole classifier does with the other features held") {
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        CAPTURE(seed);
        const SolvedCase solved(anyCase(seed));
        Random random(seed);
        const Instance held = solved.table.randomInstance(random, static_cast<double>(seed % 4) / 3.5);
        const Diagram focus = compileFocus(solved.network, solved.classifier, held);
        CHECK(focus.featureCount() == std::ranges::count(held, unobserved));
        for (const Instance& instance : solved.table.instances()) {
            if (agreesWith(held, instance)) {
                Instance open;
                for (std::size_t feature = 0; feature < held.size(); ++feature) {
                    if (held[feature] == unobserved) {
                        open.push_back(instance[feature]);
                    }
                }
                REQUIRE(focus.evaluate(open) == solved.table.decision(instance));
            }
        }
    }
}

TEST_CASE("a focus holds so many features that their likelihoods would underflow") {
    const RandomCase naive = naiveFamily(3000);
    Instance held(3000, 0);
    held[5] = held[2000] = unobserved;
    const Diagram focus = compileFocus(naive.network, naive.classifier, held);
    for (const Instance& open : allInstances({2, 2})) {
        Instance whole = held;
        whole[5] = open[0];
        whole[2000] = open[1];
        CHECK(focus.evaluate(open) ==
              classify(naive.network, naive.classifier, toEvidence(naive.network, naive.classifier, whole)).decision);
    }
}

TEST_CASE("the compiler, as the search's last resort, finds a cheapest instance of a region, with or without a focus") {
    for (std::uint64_t seed = 1; seed <= 120; ++seed) {
        CAPTURE(seed);
        const SolvedCase solved(anyCase(seed));
        const ScoreModel model(solved.network, solved.classifier, Control::none());
        FocusLookup lookup(model, seed % 2 == 0 ? HUGE_VAL : -1);
        Random random(seed);
        Effort effort(Control::none());
        for (int round = 0; round < 10; ++round) {
            const Region region = randomRegion(model, solved.table.randomInstance(random), 0.6, random);
            const Goal goal(model.rule(), otherThan(random.below(model.rule().decisionCount())));
            double least = HUGE_VAL;
            for (const Instance& instance : solved.table.instances()) {
                least =
                    goal.accepts(solved.table.decision(instance)) ? std::min(least, region.costOf(instance)) : least;
            }
            const Lookup found = lookup.find(region, goal, effort);
            REQUIRE(found.known);
            REQUIRE(found.found.has_value() == region.affords(least));
            if (found.found) {
                CHECK(region.costOf(found.found->instance) == doctest::Approx(least));
                CHECK(found.found->decision == solved.table.decision(found.found->instance));
            }
        }
    }
}
