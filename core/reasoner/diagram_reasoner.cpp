#include "core/base/assertion.h"
#include "core/explain/explainer.h"
#include "core/explain/minimum_cardinality.h"
#include "core/explain/reasons.h"
#include "core/reasoner/reasoner.h"

#include <algorithm>

namespace oddscope {
namespace {

/// About a millisecond. Lists that are complete by then come in one go.
constexpr std::size_t briefSteps = 20'000;

Reasons listOf(SetFamily sets, bool complete, bool provenShortest) {
    Reasons reasons(std::move(sets));
    reasons.complete = complete;
    reasons.provenShortest = provenShortest;
    return reasons;
}

class DiagramReasoner final : public Reasoner {
public:
    DiagramReasoner(const Network& network, const Classifier& classifier, const Diagram& diagram, std::size_t steps)
        : Reasoner(network, classifier), diagram_(diagram), steps_(steps) {
        ODDSCOPE_ASSERT(diagram.shape().stateCounts == featureStateCounts(network, classifier));
    }

    Gist gist(const Instance& instance, const Control& control) override {
        if (!explainer_) {
            explainer_.emplace(diagram_, Explainer::usualSearchSteps, control);
        }
        Verdict verdict = explainer_->explain(instance, control);
        if (!verdict.hasReasons()) {
            return {verdict.decision.value_or(stillOpen)};
        }
        return {*verdict.decision, Robustness::exactly(verdict.robustness), std::move(verdict.reason), true,
                verdict.provenShortest};
    }

    Answer explain(const Question& question, const Control& control, const Listener& early) override {
        const Instance& instance = question.instance;
        Answer answer{gist(instance, control), Engine::Diagram, instance,
                      classify(network(), classifier(), toEvidence(network(), classifier(), instance), control),
                      countOutcomes(diagram_, instance, control)};
        if (!answer.hasReasons()) {
            return answer;
        }
        if (isWhole(instance)) {
            answer.baselines = baselinesFor(network(), classifier(), answer.decision, question.baselines);
            answer.minimumCardinality =
                listOf(minimumCardinalityExplanations(diagram_, instance, answer.baselines, control), true, true);
        }
        addShortest(answer, control);
        addAll(answer, std::min(briefSteps, steps_), control);
        if (!answer.sufficient.complete) {
            if (early) {
                early(answer);
            }
            addAll(answer, steps_, control);
        }
        answer.cutShort = !answer.sufficient.complete;
        return answer;
    }

    StateMarks marks(const Instance& instance, const Control& control) override {
        StateMarks result;
        for (const std::vector<std::optional<int>>& byState : decisionsAfterOneChange(diagram_, instance, control)) {
            std::ranges::transform(byState, std::back_inserter(result.emplace_back()),
                                   [](std::optional<int> decision) { return decision.value_or(stillOpen); });
        }
        return result;
    }

    Lookup find(const Box& box, const DecisionFilter& wanted, const Instance& near, const Control& control) override {
        // A box that only holds features needs no diagram of its own.
        Instance partial(box.size(), unobserved);
        Instance preferred(box.size());
        bool onlyHolds = true;
        for (std::size_t feature = 0; feature < box.size(); ++feature) {
            const std::vector<bool>& allowed = box[feature];
            const auto choices = std::ranges::count(allowed, true);
            if (choices == 0) {
                return {};
            }
            const bool nearFits = !near.empty() && near[feature] != unobserved && allowed[near[feature]];
            preferred[feature] =
                nearFits ? near[feature] : static_cast<int>(std::ranges::find(allowed, true) - allowed.begin());
            partial[feature] = choices == 1 ? preferred[feature] : unobserved;
            onlyHolds = onlyHolds && (choices == 1 || choices == std::ssize(allowed));
        }
        const DecisionFilter possibleAndWanted = [&](int decision) {
            return decision != impossible && wanted(decision);
        };
        const auto found = onlyHolds
                               ? findCompletion(diagram_, partial, possibleAndWanted, preferred)
                               : findCompletion(confine(diagram_, box, control), partial, possibleAndWanted, preferred);
        return found ? Lookup{DecidedInstance{*found, diagram_.evaluate(*found)}} : Lookup();
    }

private:
    // The two kinds of reason are each other's minimal hitting sets. So the same features occur in both, and a feature
    // is in every sufficient reason exactly if it is a contrastive reason by itself.
    void addShortest(Answer& answer, const Control& control) const {
        const bool constant = answer.robustness.isConstant();
        answer.sufficient = listOf(SetFamily(answer.reason), constant, answer.provenShortest);
        answer.roles.assign(answer.instance.size(), Role::None);
        for (const int feature : constant ? FeatureSet() : testedFeatures(diagram_)) {
            answer.roles[feature] = answer.instance[feature] == unobserved ? Role::None : Role::Unknown;
        }
        Instance freed = answer.instance;
        for (const int feature : answer.reason) {
            control.check();
            freed[feature] = unobserved;
            answer.roles[feature] =
                answer.robustness.least == 1 && !settledDecision(diagram_, freed) ? Role::Every : Role::Some;
            freed[feature] = answer.instance[feature];
        }
        if (auto shortest = shortestContrastiveReasons(diagram_, answer.instance, answer.decision, control)) {
            noteOccurring(answer, *shortest);
            answer.contrastive = listOf(std::move(*shortest), constant, true);
        }
    }

    void addAll(Answer& answer, std::size_t steps, const Control& control) const {
        AllReasons all = allReasons(diagram_, answer.instance, answer.decision, steps, control);
        if (all.contrastive) {
            noteOccurring(answer, *all.contrastive);
            std::ranges::replace(answer.roles, Role::Unknown, Role::None);
            answer.contrastive = listOf(std::move(*all.contrastive), true, true);
        }
        if (all.sufficient) {
            answer.reason = all.sufficient->first(1).front();
            answer.provenShortest = true;
            answer.sufficient = listOf(std::move(*all.sufficient), true, true);
        }
    }

    static void noteOccurring(Answer& answer, const SetFamily& reasons) {
        for (const int feature : reasons.features()) {
            answer.roles[feature] = answer.roles[feature] == Role::Every ? Role::Every : Role::Some;
        }
    }

    const Diagram& diagram_;
    std::size_t steps_;
    std::optional<Explainer> explainer_;
};

} // namespace

std::unique_ptr<Reasoner> makeDiagramReasoner(const Network& network, const Classifier& classifier,
                                              const Diagram& diagram, std::size_t steps) {
    return std::make_unique<DiagramReasoner>(network, classifier, diagram, steps);
}

} // namespace oddscope
