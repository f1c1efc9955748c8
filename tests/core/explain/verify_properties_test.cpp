#include "core/base/random.h"
#include "core/compile/blocks/blocks.h"
#include "core/explain/verify/bias.h"
#include "core/explain/verify/monotonicity.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"

#include <algorithm>
#include <doctest/doctest.h>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// A decision function as a table, with its diagram in a random order.
struct Function {
    std::vector<Instance> instances;
    std::vector<int> decisions;
    Diagram diagram;

    /// Whether some possible x and y, related so, have a higher decision at x.
    bool drops(const std::function<bool(const Instance&, const Instance&)>& related) const {
        for (std::size_t x = 0; x < instances.size(); ++x) {
            for (std::size_t y = 0; y < instances.size(); ++y) {
                if (decisions[y] != impossible && decisions[x] > decisions[y] && related(instances[x], instances[y])) {
                    return true;
                }
            }
        }
        return false;
    }

    void checkDecided(const InstancePair& pair) const {
        CHECK(pair.firstDecision != impossible);
        CHECK(pair.secondDecision != impossible);
        CHECK(diagram.evaluate(pair.first) == pair.firstDecision);
        CHECK(diagram.evaluate(pair.second) == pair.secondDecision);
    }
};

/// Weighted sums cut into classes, so that many are monotonic, with some noise and up to most instances impossible.
Function randomFunction(std::uint64_t seed) {
    Random random(seed);
    DiagramShape shape{std::vector<int>(1 + random.below(4)), {}, 2 + random.below(3)};
    std::vector<double> weights;
    for (int& states : shape.stateCounts) {
        states = random.chance(0.05) ? 1 : 2 + random.below(2);
        weights.push_back(random.chance(0.2) ? 0 : random.uniform() * (random.chance(0.2) ? -1 : 1));
        shape.order.push_back(static_cast<int>(shape.order.size()));
    }
    random.shuffle(shape.order);
    const double noise = random.chance(0.5) ? 0 : 0.3;
    const double holes = random.below(4) * 0.28;
    Function function{allInstances(shape.stateCounts)};
    for (const Instance& instance : function.instances) {
        const double sum = std::inner_product(instance.begin(), instance.end(), weights.begin(), 0.6);
        const int decision = random.chance(noise) ? random.below(shape.decisionCount)
                                                  : std::clamp(static_cast<int>(sum), 0, shape.decisionCount - 1);
        function.decisions.push_back(random.chance(holes) ? impossible : decision);
    }
    function.diagram = diagramFromTable(shape, function.decisions);
    return function;
}

/// Bit f of `mask` stands for feature f.
bool agreeOutside(unsigned mask, const Instance& x, const Instance& y) {
    for (std::size_t feature = 0; feature < x.size(); ++feature) {
        if ((mask >> feature & 1U) == 0 && x[feature] != y[feature]) {
            return false;
        }
    }
    return true;
}

bool precedes(unsigned reversed, const Instance& x, const Instance& y) {
    for (std::size_t feature = 0; feature < x.size(); ++feature) {
        if ((reversed >> feature & 1U) != 0 ? x[feature] < y[feature] : x[feature] > y[feature]) {
            return false;
        }
    }
    return true;
}

} // namespace

TEST_CASE("effects agree with brute force, and each comes with its witness") {
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        CAPTURE(seed);
        const Function function = randomFunction(seed);
        const std::vector<FeatureEffect> effects = featureEffects(function.diagram);
        for (int feature = 0; feature < function.diagram.featureCount(); ++feature) {
            const auto step = [&](const Instance& x, const Instance& y) {
                return agreeOutside(1U << feature, x, y) && x[feature] < y[feature];
            };
            const auto& [raises, lowers] = effects[feature];
            CHECK(lowers.has_value() == function.drops(step));
            CHECK(raises.has_value() == function.drops([&](const auto& x, const auto& y) { return step(y, x); }));
            for (const auto& witness : {raises, lowers}) {
                if (witness) {
                    function.checkDecided(*witness);
                    CHECK(step(witness->first, witness->second));
                    CHECK((witness->firstDecision < witness->secondDecision) == (witness == raises));
                }
            }
        }
    }
}

TEST_CASE("what is known of wide levels is true") {
    std::size_t knownInAll = 0;
    for (auto [network, classifier] : {naiveFamily(9), ladderFamily(9), clusterFamily(3, 3)}) {
        // Each variable leans to the state of its last parent, so that far features matter too.
        Random random(1);
        for (Variable& variable : network.variables) {
            for (std::size_t row = 0; row < variable.rowCount(); ++row) {
                const double lean = variable.parents.empty() ? 0.5 : 0.98 - (row < 2 ? 0.2 : 0.02) * random.uniform();
                variable.row(row)[row % 2] = lean;
                variable.row(row)[1 - row % 2] = 1 - lean;
            }
        }
        const Diagram diagram = compileByBlocks(network, classifier);
        const Dominance dominance(diagram, Control::none());
        const std::vector<Instance> instances = allInstances(diagram.shape().stateCounts);
        const auto decisionFrom = [&](Node node, const Instance& instance) {
            while (!diagram.isSink(node)) {
                node = diagram.child(node, instance[diagram.feature(node)]);
            }
            return diagram.decision(node);
        };
        std::size_t known = 0;
        for (Node first = diagram.sinkCount(); first < diagram.size(); ++first) {
            for (Node second = diagram.sinkCount(); second < diagram.size(); ++second) {
                if (first != second && dominance.knownAtMost(first, second)) {
                    ++known;
                    CHECK(std::ranges::all_of(instances, [&](const Instance& instance) {
                        return decisionFrom(first, instance) <= decisionFrom(second, instance);
                    }));
                }
            }
        }
        CHECK(known > 0);
        knownInAll += known;
    }
    CHECK(knownInAll > 100);
}

TEST_CASE("monotonicity agrees with brute force, also across impossible instances and after reversing") {
    int hiddenBreaches = 0;
    int irrelevantReversals = 0;
    for (std::uint64_t seed = 0; seed < 6000; ++seed) {
        CAPTURE(seed);
        const Function function = randomFunction(seed);
        const auto monotonic = [&](unsigned reversed) {
            return !function.drops([&](const auto& x, const auto& y) { return precedes(reversed, x, y); });
        };
        const std::vector<FeatureEffect> effects = featureEffects(function.diagram);
        const Monotonicity found = checkMonotonicity(function.diagram, effects);
        REQUIRE(found.holds() == monotonic(0));
        if (const auto& pair = found.counterexample) {
            function.checkDecided(*pair);
            CHECK(precedes(0, pair->first, pair->second));
            CHECK(pair->firstDecision > pair->secondDecision);
            hiddenBreaches += pair->differingFeatures().size() > 1 ? 1 : 0;
        }
        bool reversible = false;
        for (unsigned reversed = 0; reversed < 1U << function.diagram.featureCount(); ++reversed) {
            reversible = reversible || monotonic(reversed);
        }
        REQUIRE(found.reversed.has_value() == reversible);
        if (reversible) {
            unsigned reversed = 0;
            for (const int feature : *found.reversed) {
                reversed |= 1U << feature;
                irrelevantReversals += effects[feature].kind() == Effect::Irrelevant ? 1 : 0;
            }
            CHECK(monotonic(reversed));
            CHECK(found.reversed->empty() == found.holds());
        }
    }
    CHECK(hiddenBreaches > 10);
    CHECK(irrelevantReversals > 10);
}

TEST_CASE("bias of the classifier and of each decision agrees with brute force") {
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        const Function function = randomFunction(seed);
        const auto mask = static_cast<unsigned>(seed % 16);
        std::vector<int> features;
        for (int feature = 0; feature < function.diagram.featureCount(); ++feature) {
            if ((mask >> feature & 1U) != 0) {
                features.push_back(feature);
            }
        }
        const auto checkPair = [&](const std::optional<InstancePair>& pair, bool expected) {
            REQUIRE(pair.has_value() == expected);
            if (pair) {
                function.checkDecided(*pair);
                CHECK(agreeOutside(mask, pair->first, pair->second));
                CHECK(pair->firstDecision != pair->secondDecision);
            }
        };
        checkPair(findBias(function.diagram, features),
                  function.drops([&](const auto& x, const auto& y) { return agreeOutside(mask, x, y); }));
        for (const Instance& own : function.instances) {
            const auto pair = findBiasOfDecision(function.diagram, features, own);
            checkPair(pair, function.drops([&](const auto& x, const auto& y) {
                return (x == own || y == own) && agreeOutside(mask, x, y);
            }));
            CHECK((!pair || pair->first == own));
        }
    }
}
