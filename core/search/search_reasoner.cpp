#include "core/search/search_reasoner.h"

#include "core/base/error.h"
#include "core/explain/feature_sets.h"
#include "core/explain/minimum_cardinality.h"
#include "core/inference/case_classifier.h"
#include "core/search/inquiry.h"

namespace oddscope {
namespace search {
namespace {

/// The searches take turns, each so many times as long as the last. A proof that is cut short starts again, so with
/// this growth the turns before its last cost a third of that one.
constexpr double firstTurn = 2e7;
constexpr double growthOfTurns = 4;
/// A mark on a state of a partial instance is a search of its own.
constexpr double effortPerMark = 3e7;
constexpr double mostEffortOnMarks = 3e9;

class SearchReasoner final : public Reasoner {
public:
    SearchReasoner(const Network& network, const Classifier& classifier, const SearchOptions& options)
        : Reasoner(network, classifier), options_(options), inference_(network, classifier) {
        validate(network);
        validate(network, classifier);
    }

    Gist gist(const Instance& instance, const Control& control) override {
        Effort effort(control);
        Gist result;
        const double share = options_.gistSeconds * nanosecondsInASecond;
        effort.within(isWhole(instance) ? HUGE_VAL : share, [&] { result.decision = standingOf(instance, effort); });
        if (!result.hasReasons()) {
            return result;
        }
        Inquiry inquiry(adversary(control), instance, result.decision);
        // What is polynomial is seen through, however large it is.
        const Goal overturn(model().rule(), otherThan(result.decision));
        inquiry.takeTurns(!model().hasHiddenVariables() && overturn.isPlain() ? options_.seconds * nanosecondsInASecond
                                                                              : share / 2,
                          effort);
        return inquiry.gist();
    }

    Answer explain(const Question& question, const Control& control, const Listener& early) override {
        Answer answer;
        answer.engine = Engine::Search;
        answer.instance = question.instance;
        answer.classification = inference_.classify(toEvidence(network(), classifier(), question.instance), control);
        std::optional<Inquiry> inquiry;
        const auto described = [&]() -> Answer& {
            if (inquiry) {
                inquiry->describe(answer);
            }
            return answer;
        };
        const auto report = [&] { early ? early(described()) : void(); };
        try {
            Effort effort(control);
            settleDecision(answer, effort, report);
            if (answer.hasReasons()) {
                inquiry.emplace(adversary(control), answer.instance, answer.decision);
                if (isWhole(answer.instance)) {
                    answer.baselines = baselinesFor(network(), classifier(), answer.decision, question.baselines);
                    inquiry->setBaselines(answer.baselines);
                }
                pursue(*inquiry, question.listed, effort, report);
            }
            answer.cutShort = answer.decision == notKnown || (inquiry && !inquiry->hasEssentials());
        } catch (const LimitError&) {
            answer.cutShort = true;
        }
        if (answer.hasReasons() && !inquiry) {
            answer.reason = observedFeatures(answer.instance);
            answer.sufficient = Reasons(std::vector<FeatureSet>{answer.reason});
            answer.sufficient.provenMinimal = false;
            answer.roles.assign(answer.instance.size(), Role::Unknown);
        }
        return std::move(described());
    }

    StateMarks marks(const Instance& instance, const Control& control) override {
        Effort effort(control);
        const Scorer& scorer = adversary(control).scorer();
        std::vector<int> bySlot(model().slotCount(), notKnown);
        if (isWhole(instance)) {
            bySlot = scorer.decisionsAfterOneChange(instance, effort);
        } else {
            effort.within(mostEffortOnMarks, [&] { markPartial(instance, bySlot, effort); });
        }
        StateMarks result;
        for (int feature = 0; feature < model().featureCount(); ++feature) {
            result.emplace_back(bySlot.begin() + model().slot(feature), bySlot.begin() + model().slot(feature + 1));
        }
        return result;
    }

    Lookup find(const Box& box, const DecisionFilter& wanted, const Instance& near, const Control& control) override {
        Adversary& opponent = adversary(control);
        return opponent.lookUp({model(), box}, wanted, near, options_.seconds, control);
    }

private:
    Adversary& adversary(const Control& control) {
        return adversary_ ? *adversary_ : adversary_.emplace(network(), classifier(), options_.threads, control);
    }
    /// Once there is an adversary.
    const ScoreModel& model() const { return adversary_->model(); }

    /// One possible completion gives the only decision that the instance could guarantee.
    int standingOf(const Instance& instance, Effort& effort) {
        Adversary& opponent = adversary(effort.control());
        if (isWhole(instance)) {
            return opponent.scorer().scores(instance, effort).decision;
        }
        const Region region(model(), instance);
        int decision = opponent.scorer().scores(region.nearest(instance), effort).decision;
        if (decision == impossible) {
            decision = inference_.classify(toEvidence(network(), classifier(), instance), effort.control()).decision;
        }
        if (decision == impossible) {
            return impossible;
        }
        return opponent.find(region, Goal(model().rule(), otherThan(decision)), instance, effort) ? stillOpen
                                                                                                  : decision;
    }

    void settleDecision(Answer& answer, Effort& effort, const std::function<void()>& report) {
        const int likeliest = answer.classification.decision;
        if (isWhole(answer.instance) || likeliest == impossible) {
            answer.decision = likeliest;
            Count completions = 1;
            for (const int feature : unobservedFeatures(answer.instance)) {
                completions *= network()[classifier().features[feature]].stateCount();
            }
            answer.completions = Outcomes{std::vector<Count>(answer.classification.posteriors.size())};
            (likeliest == impossible ? answer.completions->impossible : answer.completions->decisions[likeliest]) =
                completions;
            return;
        }
        const auto settle = [&] { answer.decision = standingOf(answer.instance, effort); };
        if (!effort.within(std::min(firstTurn, options_.seconds * nanosecondsInASecond), settle)) {
            report();
            effort.within(options_.seconds * nanosecondsInASecond, settle);
        }
    }

    void pursue(Inquiry& inquiry, std::size_t listed, Effort& effort, const std::function<void()>& report) const {
        const double most = options_.seconds * nanosecondsInASecond;
        for (double turn = std::min(firstTurn, most), given = 0; given < most; turn *= growthOfTurns) {
            turn = std::min(turn, most - given);
            given += turn;
            inquiry.takeTurns(turn, effort);
            report();
            if (inquiry.hasEssentials()) {
                break;
            }
        }
        // Someone who asks for thousands will wait for them.
        constexpr double usuallyListed = 100;
        const double scale = std::sqrt(std::max(1.0, static_cast<double>(listed) / usuallyListed));
        inquiry.extendLists(listed, options_.listSeconds * nanosecondsInASecond * scale, effort);
    }

    // Two completions with different decisions show at once, for every state that both can take, that all stays open.
    void markPartial(const Instance& instance, std::vector<int>& bySlot, Effort& effort) {
        Adversary& opponent = *adversary_;
        const Region region(model(), instance);
        std::vector<int> seen(bySlot.size(), impossible);
        for (int decision = 0, examples = 0; decision < model().rule().decisionCount() && examples < 3; ++decision) {
            const Goal goal(model().rule(), sameAs(decision));
            Instance from = instance;
            if (const auto example = opponent.climb(region, goal, from, effort)) {
                ++examples;
                const std::vector<int> after = opponent.scorer().decisionsAfterOneChange(example->instance, effort);
                for (std::size_t slot = 0; slot < seen.size(); ++slot) {
                    bySlot[slot] =
                        seen[slot] != impossible && otherThan(seen[slot])(after[slot]) ? stillOpen : bySlot[slot];
                    seen[slot] = std::max(seen[slot], after[slot]);
                }
            }
        }
        for (int feature = 0; feature < model().featureCount(); ++feature) {
            Instance changed = instance;
            for (int state = 0; state < model().stateCount(feature); ++state) {
                changed[feature] = state;
                if (int& mark = bySlot[model().slot(feature, state)]; mark == notKnown) {
                    effort.within(effortPerMark, [&] { mark = standingOf(changed, effort); });
                }
            }
        }
    }

    SearchOptions options_;
    CaseClassifier inference_;
    std::optional<Adversary> adversary_;
};

} // namespace
} // namespace search

std::unique_ptr<Reasoner> makeSearchReasoner(const Network& network, const Classifier& classifier,
                                             const SearchOptions& options) {
    return std::make_unique<search::SearchReasoner>(network, classifier, options);
}

std::unique_ptr<Reasoner> makeReasoner(const Network& network, const Classifier& classifier, const Diagram* diagram,
                                       const SearchOptions& options) {
    return diagram != nullptr ? makeDiagramReasoner(network, classifier, *diagram)
                              : makeSearchReasoner(network, classifier, options);
}

} // namespace oddscope
