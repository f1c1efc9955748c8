#include "core/explain/feature_sets.h"
#include "core/explain/sampling.h"
#include "core/search/adversary.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"

#include <doctest/doctest.h>
#include <numeric>

using namespace oddscope;
using namespace oddscope::search;
using namespace oddscope::testing;

namespace {

/// Variable 0 is the class. The two hidden variables G and H have too many joint states for a table of ratios, and
/// `features` hang below both.
RandomCase wideCase(std::string sketch, int features) {
    const int first = sketchNetwork(sketch).size();
    for (int feature = 0; feature < features; ++feature) {
        sketch += "; G->X" + std::to_string(feature) + "; H->X" + std::to_string(feature);
    }
    RandomCase wide{sketchNetwork(sketch), {{0}, std::vector<int>(features)}};
    std::iota(wide.classifier.features.begin(), wide.classifier.features.end(), first);
    return wide;
}

/// With the threshold just below the best of `instances`, the search finds that one. Just above, it proves that there
/// is none.
void checkBestOf(RandomCase wide, const std::vector<Instance>& instances,
                 const std::function<Region(const ScoreModel&)>& regionOf) {
    const auto posteriorOf = [&](const Instance& instance) {
        return classify(wide.network, wide.classifier, toEvidence(wide.network, wide.classifier, instance))
            .posteriors[1];
    };
    const Instance best = std::ranges::max(instances, {}, posteriorOf);
    for (const bool reached : {true, false}) {
        wide.classifier.threshold = posteriorOf(best) * (reached ? 1 - 1e-9 : 1 + 1e-9);
        Adversary adversary(wide.network, wide.classifier, 2, Control::none());
        REQUIRE(!ProductTree::of(adversary.model(), Control::none()));
        const Region region = regionOf(adversary.model());
        const Goal goal(adversary.model().rule(), sameAs(1));
        Effort effort(Control::none());
        CHECK(adversary.find(region, goal, {}, effort) ==
              (reached ? std::optional(DecidedInstance{best, 1}) : std::nullopt));
        CHECK(!(reached && adversary.rulesOut(region, goal, effort)));
    }
}

} // namespace

TEST_CASE("on a graph too wide for any bound, a few open features among many are settled by their focus") {
    const RandomCase wide = wideCase("C->G[48]; C->H[48]", 36);
    const FeatureSet open{7, 20, 35};
    Random random(1);
    for (int round = 0; round < 4; ++round) {
        const Instance partial = withdrawing(NetworkSampler(wide.network, wide.classifier).draw(random), open);
        std::vector<Instance> completions;
        for (const Instance& states : allInstances({2, 2, 2})) {
            completions.push_back(partial);
            for (std::size_t place = 0; place < open.size(); ++place) {
                completions.back()[open[place]] = states[place];
            }
        }
        checkBestOf(wide, completions, [&](const ScoreModel& model) { return Region(model, partial); });
    }
}

TEST_CASE("with too many open features for a focus, every instance within the budget is tried") {
    const Instance home(36, 0);
    std::vector<Instance> near{home};
    for (std::size_t feature = 0; feature < home.size(); ++feature) {
        near.emplace_back(home)[feature] = 1;
    }
    checkBestOf(wideCase("C->G[48]; C->H[48]", 36), near, [](const ScoreModel& model) {
        Region region(model);
        for (int feature = 0; feature < model.featureCount(); ++feature) {
            region.costs(feature)[1] = 1;
        }
        region.budget = 1;
        return region;
    });
}

TEST_CASE("zeros that are too wide for the bound still make an instance impossible") {
    // A decides, and X0 = s1 rules out A = s1.
    RandomCase wide = wideCase("C->A; G[48]; H[48]", 9);
    wide.network[1].table = {1, 0, 0, 1};
    Variable& guard = wide.network[wide.classifier.features.front()];
    guard.parents.insert(guard.parents.begin(), 1);
    for (std::size_t row = 0, rows = guard.table.size() / 2; row < rows; ++row) {
        guard.table.insert(guard.table.end(), {1, 0});
    }
    wide.classifier.features.push_back(1);
    Adversary adversary(wide.network, wide.classifier, 1, Control::none());
    REQUIRE(!ProductTree::of(adversary.model(), Control::none()).value().hasConstraints());
    for (const int state : {0, 1}) {
        Instance partial(10, 0);
        partial.front() = state;
        const Region region(adversary.model(), withdrawing(partial, {8, 9}));
        const Lookup lookup = adversary.lookUp(region, sameAs(1), {}, HUGE_VAL, Control::none());
        CHECK(lookup.known);
        CHECK(lookup.found.has_value() == (state == 0));
    }
}
