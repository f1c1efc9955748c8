#include "core/base/error.h"
#include "core/explain/feature_sets.h"
#include "core/inference/case_classifier.h"
#include "core/search/verify/pair_finder.h"
#include "core/search/verify/verifier.h"
#include "tests/core/search/search_cases.h"
#include "tests/support/brute_force.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Links = std::vector<Link>;

Links linking(const SolvedCase& problem, const FeatureSet& features, Link link) {
    Links links(problem.classifier.features.size(), Link::Same);
    for (const int feature : features) {
        links[feature] = link;
    }
    return links;
}

bool keepsTo(const Links& links, const Instance& x, const Instance& y) {
    for (std::size_t feature = 0; feature < links.size(); ++feature) {
        if (x[feature] != y[feature] && links[feature] != Link::Any &&
            links[feature] != (x[feature] < y[feature] ? Link::Rising : Link::Falling)) {
            return false;
        }
    }
    return true;
}

/// Every pair of possible instances is tried.
class PairTruth {
public:
    explicit PairTruth(const SolvedCase& problem) : table_(problem.table) {
        for (const Instance& instance : table_.instances()) {
            decisions_.push_back(table_.decision(instance));
        }
    }

    bool drops(const Links& links) const {
        for (std::size_t x = 0; x < decisions_.size(); ++x) {
            for (std::size_t y = 0; y < decisions_.size() && decisions_[x] > 0; ++y) {
                if (decisions_[y] != impossible && decisions_[y] < decisions_[x] &&
                    keepsTo(links, table_.instances()[x], table_.instances()[y])) {
                    return true;
                }
            }
        }
        return false;
    }

    void checkReal(const InstancePair& pair, const Links& links) const {
        CHECK(keepsTo(links, pair.first, pair.second));
        CHECK(table_.decision(pair.first) == pair.firstDecision);
        CHECK(table_.decision(pair.second) == pair.secondDecision);
        CHECK(otherThan(pair.firstDecision)(pair.secondDecision));
    }

    /// Whatever the lookup claims is true. Its pair may be a drop that was `swapped`.
    void check(const PairLookup& lookup, const Links& links, bool swapped = false) const {
        if (lookup.found) {
            const InstancePair drop = swapped ? lookup.found->swapped() : *lookup.found;
            checkReal(drop, links);
            CHECK(drop.secondDecision < drop.firstDecision);
            CHECK(lookup.known);
        } else if (lookup.known) {
            CHECK(!drops(links));
        }
    }

private:
    const DecisionTable& table_;
    std::vector<int> decisions_;
};

FeatureSet someFeatures(const SolvedCase& problem, Random& random) {
    FeatureSet features;
    for (int feature = 0; feature < std::ssize(problem.classifier.features); ++feature) {
        if (random.chance(0.3)) {
            features.push_back(feature);
        }
    }
    return features;
}

/// Returns how many answers were not known.
int checkProperties(const SolvedCase& problem, const PairTruth& truth, Verifier& verifier, Random& random) {
    int open = 0;
    const std::vector<EffectFinding> effects = verifier.effects(Control::none());
    for (int feature = 0; feature < std::ssize(effects); ++feature) {
        truth.check(effects[feature].lowers, linking(problem, {feature}, Link::Rising));
        truth.check(effects[feature].raises, linking(problem, {feature}, Link::Falling), true);
        open += effects[feature].kind() ? 0 : 1;
    }
    const MonotonicityFinding monotonicity = verifier.monotonicity(effects, Control::none());
    truth.check(monotonicity.breach, Links(effects.size(), Link::Rising));
    if (monotonicity.reversed) {
        Links links = linking(problem, *monotonicity.reversed, Link::Falling);
        std::ranges::replace(links, Link::Same, Link::Rising);
        CHECK(!truth.drops(links));
    } else if (monotonicity.reversalKnown) {
        const Diagram& diagram = problem.table.diagram();
        CHECK(!checkMonotonicity(diagram, featureEffects(diagram)).reversed);
    }
    const FeatureSet guarded = someFeatures(problem, random);
    const Links free = linking(problem, guarded, Link::Any);
    const PairLookup bias = verifier.bias(guarded, Control::none());
    truth.check(bias, free);

    const Instance instance = problem.table.randomInstance(random);
    const PairLookup ofDecision = verifier.biasOfDecision(guarded, instance, Control::none());
    if (ofDecision.found) {
        truth.checkReal(*ofDecision.found, free);
        CHECK(ofDecision.found->first == instance);
    } else if (ofDecision.known && problem.table.decision(instance) != impossible) {
        CHECK(problem.table.reachable(withdrawing(instance, guarded)).size() == 1);
    }
    return open +
           static_cast<int>(std::ranges::count(
               std::array{monotonicity.breach.known, monotonicity.reversalKnown, bias.known, ofDecision.known}, false));
}

} // namespace

TEST_CASE("effects, monotonicity and bias agree with brute force under both engines") {
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        const SolvedCase problem(anyCase(seed));
        const PairTruth truth(problem);
        for (const Diagram* diagram : {&problem.table.diagram(), static_cast<const Diagram*>(nullptr)}) {
            Random random(seed);
            const auto verifier = makeVerifier(problem.network, problem.classifier, diagram, {.threads = 1});
            CHECK(checkProperties(problem, truth, *verifier, random) == 0);
        }
    }
}

TEST_CASE("a verifier that is stopped at any point has claimed nothing false") {
    int open = 0;
    for (std::uint64_t seed = 300; seed < 420; ++seed) {
        CAPTURE(seed);
        const SolvedCase problem(anyCase(seed));
        Random random(seed);
        const SearchOptions hurried{.threads = 1, .seconds = 1e-6 * std::pow(3, random.below(8))};
        open += checkProperties(problem, PairTruth(problem),
                                *makeVerifier(problem.network, problem.classifier, nullptr, hurried), random);
    }
    CHECK(open > 100);
}

TEST_CASE("branch and bound alone finds every pair, so its bounds never cut one off") {
    int found = 0;
    for (std::uint64_t seed = 500; seed < 740; ++seed) {
        CAPTURE(seed);
        const SolvedCase problem(anyCase(seed));
        const PairTruth truth(problem);
        search::Adversary adversary(problem.network, problem.classifier, 1, Control::none());
        search::PairFinder finder(adversary);
        search::Effort effort(Control::none());
        Random random(seed);
        for (int trial = 0; trial < 4; ++trial) {
            Links links(problem.classifier.features.size(), Link::Same);
            for (int linked = 0; linked <= trial / 2; ++linked) {
                links[random.below(adversary.model().featureCount())] = static_cast<Link>(1 + random.below(3));
            }
            const PairLookup lookup{finder.branchAndBound(links, effort)};
            truth.check(lookup, links);
            found += lookup.found ? 1 : 0;
        }
    }
    CHECK(found > 200);
}

TEST_CASE("rules and sampled probabilities agree with brute force") {
    int beyondMargin = 0;
    int estimates = 0;
    for (std::uint64_t seed = 0; seed < 90; ++seed) {
        CAPTURE(seed);
        const SolvedCase problem(anyCase(seed));
        const auto verifier = makeVerifier(problem.network, problem.classifier, nullptr, {.threads = 1});
        Random random(seed);
        const Instance condition = problem.table.randomInstance(random, 0.4);
        IfThenRule rule;
        for (int feature = 0; feature < std::ssize(condition); ++feature) {
            if (condition[feature] != unobserved) {
                rule.conditions.push_back({problem.classifier.features[feature], condition[feature]});
            }
        }
        const int decision = random.below(decisionCount(problem.network, problem.classifier));
        setConclusion(rule, problem.network, problem.classifier, decision, false);
        const RuleFinding finding = verifier->rule(rule, Control::none());
        std::set<int> reached = problem.table.reachable(condition);
        CHECK(finding.vacuous == reached.empty());
        reached.erase(decision);
        CHECK(finding.exception.provenNone() == reached.empty());
        if (const auto& exception = finding.exception.found) {
            CHECK(reached.contains(exception->decision));
            CHECK(problem.table.decision(exception->instance) == exception->decision);
        }
        if (seed % 10 == 0) {
            const auto scores = bruteScores(problem.network, problem.classifier);
            long double mass = 0;
            for (std::size_t at = 0; at < scores.size(); ++at) {
                for (const long double score : scores[at]) {
                    mass += problem.table.decision(problem.table.instances()[at]) == decision ? score : 0;
                }
            }
            const Probability sampled = verifier->probabilities(Control::none())[decision];
            CHECK(sampled.margin() <= 0.01);
            CHECK(std::abs(sampled.value - mass) <= 2 * sampled.margin());
            beyondMargin += std::abs(sampled.value - mass) > sampled.margin() ? 1 : 0;
            ++estimates;
        }
    }
    CHECK(beyondMargin <= estimates / 5);
}

TEST_CASE("every effect of 300 features is settled, and each example is real") {
    for (const RandomCase& problem : {naiveFamily(300), longCase(1, 300)}) {
        const auto verifier = makeVerifier(problem.network, problem.classifier, nullptr, {.threads = 1});
        CaseClassifier inference(problem.network, problem.classifier);
        const auto decide = [&](const Instance& instance) {
            return inference.classify(toEvidence(problem.network, problem.classifier, instance)).decision;
        };
        for (const EffectFinding& effect : verifier->effects(Control::none())) {
            REQUIRE(effect.kind());
            const InstancePair& pair = (effect.raises.found ? effect.raises.found : effect.lowers.found).value();
            CHECK(decide(pair.first) == pair.firstDecision);
            CHECK(decide(pair.second) == pair.secondDecision);
        }
    }
}
