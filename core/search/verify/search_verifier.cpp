#include "core/search/verify/search_verifier.h"

#include "core/base/error.h"
#include "core/explain/feature_sets.h"
#include "core/search/verify/pair_finder.h"

namespace oddscope::search {
namespace {

/// In nanoseconds. Each open question gets a turn, and then each gets a longer one.
constexpr double firstEffectTurnPerState = 5e3;
/// The first climb to the border is the longest, and all later ones start from where it ends.
constexpr double turnOfFirstClimb = 1e8;
constexpr double growthOfEffectTurns = 4;
constexpr double effortBetweenReports = 2e8;

/// The fewest give every probability a margin below 0.01. More are drawn while that is quick.
constexpr int fewestDecisionSamples = 10'000;
constexpr int mostDecisionSamples = 200'000;
constexpr double effortOnFurtherSamples = 3e8;

class SearchVerifier final : public Verifier {
public:
    SearchVerifier(const Network& network, const Classifier& classifier, const SearchOptions& options)
        : network_(network), classifier_(classifier), options_(options) {
        validate(network);
        validate(network, classifier);
    }

    std::vector<Probability> probabilities(const Control& control) override {
        prepare(control);
        NetworkSampler sampler(network_, classifier_);
        Random random(1);
        Effort effort(control);
        std::vector<Probability> shares(model().rule().decisionCount());
        int drawn = 0;
        try {
            // The number of draws never depends on what they show, which would bend the margin.
            for (int wanted = fewestDecisionSamples; drawn < wanted; ++drawn) {
                effort.spend(costOfDrawnVariable * network_.size());
                const int decision = adversary_->scorer().scores(sampler.draw(random), effort).decision;
                ++shares.at(decision).value;
                if (drawn == 0) {
                    const double batches = effortOnFurtherSamples / effort.spent() / fewestDecisionSamples;
                    wanted *= std::clamp(static_cast<int>(batches), 1, mostDecisionSamples / fewestDecisionSamples);
                }
            }
        } catch (const LimitError&) {
            if (drawn == 0) {
                throw;
            }
        }
        for (Probability& share : shares) {
            share = {share.value / drawn, drawn};
        }
        return shares;
    }

    std::vector<EffectFinding> effects(const Control& control, const EffectListener& early) override {
        const PairLookup open{std::nullopt, false};
        std::vector<EffectFinding> found(classifier_.features.size(), {open, open});
        const auto isSettled = [](const EffectFinding& effect) { return effect.kind().has_value(); };
        attempt(control, [&](Effort& effort) {
            double reported = 0;
            for (double turn = firstEffectTurnPerState * model().slotCount(); !std::ranges::all_of(found, isSettled);
                 turn *= growthOfEffectTurns) {
                for (int feature = 0; feature < std::ssize(found); ++feature) {
                    pursue(found, feature, Link::Rising, turn, effort);
                    pursue(found, feature, Link::Falling, turn, effort);
                    control.report(effort.spent() / allowance());
                    if (early && effort.spent() > reported + effortBetweenReports) {
                        early(found);
                        reported = 1.5 * effort.spent();
                    }
                }
            }
        });
        return found;
    }

    MonotonicityFinding monotonicity(const std::vector<EffectFinding>& effects, const Control& control) override {
        MonotonicityFinding finding = monotonicityAtAGlance(effects);
        if (finding.reversalKnown) {
            return finding;
        }
        const bool settled = std::ranges::all_of(effects, [](const auto& effect) { return !!effect.kind(); });
        const bool neverLowers = std::ranges::all_of(effects, [](const auto& e) { return e.lowers.provenNone(); });
        attempt(control, [&](Effort& effort) {
            const auto hasZeros = [](const auto& factor) { return std::ranges::count(factor.logs, logOfZero) > 0; };
            const bool allPossible = std::ranges::none_of(model().factors(), hasZeros);
            if (neverLowers) {
                finding.breach = {allPossible ? std::nullopt
                                              : finder_->findDrop(std::vector(effects.size(), Link::Rising), effort)};
            }
            if (finding.breach.provenNone()) {
                finding.reversed.emplace();
            } else if (settled) {
                const BreachFinder findBreach = [&](const auto& links) { return finder_->findDrop(links, effort); };
                finding.reversed = featuresToReverse(foundEffects(effects), allPossible ? nullptr : findBreach);
            }
            finding.reversalKnown = settled || finding.breach.provenNone();
        });
        return finding;
    }

    RuleFinding rule(const IfThenRule& rule, const Control& control) override {
        const std::vector<bool> admitted = admittedDecisions(network_, classifier_, rule);
        const Box condition = conditionOf(network_, classifier_, rule);
        RuleFinding finding{lookUp(
            condition, [&](int decision) { return decision != impossible && !admitted[decision]; }, {}, control)};
        finding.vacuous =
            finding.exception.provenNone() && lookUp(condition, otherThan(impossible), {}, control).provenNone();
        return finding;
    }

    PairLookup bias(const FeatureSet& protectedFeatures, const Control& control) override {
        std::vector<Link> links(classifier_.features.size(), Link::Same);
        for (const int feature : protectedFeatures) {
            links[feature] = Link::Any;
        }
        PairLookup lookup;
        lookup.known = attempt(control, [&](Effort& effort) { lookup.found = finder_->findDrop(links, effort); });
        return lookup;
    }

    PairLookup biasOfDecision(const FeatureSet& protectedFeatures, const Instance& whole,
                              const Control& control) override {
        int decision = notKnown;
        try {
            decision = classify(network_, classifier_, toEvidence(network_, classifier_, whole), control).decision;
        } catch (const LimitError&) {
            return {std::nullopt, false};
        }
        if (decision == impossible) {
            return {};
        }
        const Lookup other = lookUp(withdrawing(whole, protectedFeatures), otherThan(decision), whole, control);
        if (!other.found) {
            return {std::nullopt, other.known};
        }
        return {InstancePair{whole, other.found->instance, decision, other.found->decision}};
    }

private:
    double allowance() const { return options_.seconds * nanosecondsInASecond; }
    /// Once it is prepared.
    const ScoreModel& model() const { return adversary_->model(); }

    void prepare(const Control& control) {
        if (!finder_) {
            adversary_.emplace(network_, classifier_, options_.threads, control);
            finder_.emplace(*adversary_);
        }
    }

    /// Whether the work came to its end within the allowance and the limits.
    bool attempt(const Control& control, const std::function<void(Effort&)>& work) {
        try {
            prepare(control);
            Effort effort(control);
            return effort.within(allowance(), [&] { work(effort); });
        } catch (const LimitError&) {
            return false;
        }
    }

    /// Within a Box, or among the completions of an Instance.
    template <typename Extent>
    Lookup lookUp(const Extent& extent, const DecisionFilter& wanted, const Instance& near, const Control& control) {
        try {
            prepare(control);
            return adversary_->lookUp({model(), extent}, wanted, near, options_.seconds, control);
        } catch (const LimitError&) {
            return {std::nullopt, false};
        }
    }

    /// Gives one direction of one feature a turn, unless it is settled.
    void pursue(std::vector<EffectFinding>& effects, int feature, Link link, double turn, Effort& effort) {
        PairLookup& lookup = link == Link::Rising ? effects[feature].lowers : effects[feature].raises;
        if (lookup.known) {
            return;
        }
        std::vector<Link> links(effects.size(), Link::Same);
        links[feature] = link;
        turn = finder_->hasFoundAny() ? turn : std::max(turn, std::min(turnOfFirstClimb, allowance() / 50));
        std::optional<InstancePair> drop;
        lookup.known = effort.within(turn, [&] { drop = finder_->findDrop(links, effort); });
        if (drop) {
            lookup.found = link == Link::Rising ? *drop : drop->swapped();
            noteNeighbours(effects, drop->first, drop->firstDecision, effort);
            noteNeighbours(effects, drop->second, drop->secondDecision, effort);
        }
    }

    // An instance next to the border is tipped by many features, so one climb serves them all.
    void noteNeighbours(std::vector<EffectFinding>& effects, const Instance& instance, int decision, Effort& effort) {
        const Scorer& scorer = adversary_->scorer();
        const std::vector<int> after = scorer.decisionsAfterOneChange(instance, effort);
        for (int feature = 0; feature < model().featureCount(); ++feature) {
            for (int state = 0; state < model().stateCount(feature); ++state) {
                const int other = after[model().slot(feature, state)];
                const bool later = state > instance[feature];
                PairLookup& lookup = later == (other > decision) ? effects[feature].raises : effects[feature].lowers;
                if (lookup.known || !otherThan(decision)(other)) {
                    continue;
                }
                InstancePair pair{instance, instance, decision, other};
                pair.second[feature] = state;
                if (scorer.scores(pair.second, effort).decision == other) {
                    lookup = {later ? pair : pair.swapped()};
                }
            }
        }
    }

    const Network& network_;
    const Classifier& classifier_;
    SearchOptions options_;
    std::optional<Adversary> adversary_;
    std::optional<PairFinder> finder_;
};

} // namespace

std::unique_ptr<Verifier> makeSearchVerifier(const Network& network, const Classifier& classifier,
                                             const SearchOptions& options) {
    return std::make_unique<SearchVerifier>(network, classifier, options);
}

std::vector<FeatureEffect> foundEffects(const std::vector<EffectFinding>& effects) {
    std::vector<FeatureEffect> found;
    for (const EffectFinding& effect : effects) {
        found.push_back({effect.raises.found, effect.lowers.found});
    }
    return found;
}

} // namespace oddscope::search
