#include "core/explain/reasons.h"

#include "core/base/error.h"
#include "core/explain/minimum_cardinality.h"
#include "core/explain/set_nodes.h"
#include "core/explain/smallest_changes.h"

#include <utility>

namespace oddscope {

namespace {

/// The condition "other states for this set of features can reach another decision". Contrastive reasons are the
/// minimal sets that meet it, and sufficient reasons the minimal sets whose complement does not.
class Escape {
public:
    Escape(const Diagram& diagram, const Instance& instance, int decision, SetNodes& sets)
        : diagram_(diagram), instance_(instance), sets_(sets), conditions_(diagram.size()) {
        const DecisionFilter escapes = otherThan(decision);
        for (Node sink = 0; sink < diagram.sinkCount(); ++sink) {
            conditions_[sink] = escapes(diagram.decision(sink)) ? SetNodes::always : SetNodes::never;
        }
    }

    Node from(Node node) {
        if (!conditions_[node]) {
            const int state = instance_[diagram_.feature(node)];
            const Node kept = state == unobserved ? SetNodes::never : from(diagram_.child(node, state));
            Node freed = kept;
            for (const Node child : diagram_.children(node)) {
                if (freed != SetNodes::always) {
                    freed = sets_.either(freed, from(child));
                }
            }
            conditions_[node] = state == unobserved ? freed : sets_.condition(diagram_.level(node), kept, freed);
        }
        return *conditions_[node];
    }

private:
    const Diagram& diagram_;
    const Instance& instance_;
    SetNodes& sets_;
    std::vector<std::optional<Node>> conditions_;
};

// The two kinds of reason are each other's minimal hitting sets. So the same features occur in both, and a feature is
// in every sufficient reason exactly if it is a contrastive reason by itself.
std::vector<Role> rolesOf(const Diagram& diagram, const Instance& instance, const Explanation& explanation) {
    std::vector<Role> roles(instance.size(), Role::None);
    if (!explanation.sufficient.complete && !explanation.contrastive.complete) {
        for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
            if (instance[diagram.feature(node)] != unobserved) {
                roles[diagram.feature(node)] = Role::Unknown;
            }
        }
    }
    for (const Reasons* reasons : {&explanation.sufficient, &explanation.contrastive}) {
        for (const int feature : reasons->sets.features()) {
            roles[feature] = Role::Some;
        }
    }
    if (explanation.contrastive.provenShortest) {
        explanation.contrastive.sets.forEach([&](const FeatureSet& set) {
            if (set.size() == 1) {
                roles[set.front()] = Role::Every;
            }
            return set.size() == 1;
        });
        return roles;
    }
    for (const int feature : explanation.verdict.reason) {
        Instance freed = instance;
        freed[feature] = unobserved;
        if (!settledDecision(diagram, freed)) {
            roles[feature] = Role::Every;
        }
    }
    return roles;
}

} // namespace

Explanation explainQuickly(const Diagram& diagram, const Instance& instance, const Control& control) {
    Explanation explanation{Explainer(diagram, Explainer::usualSearchSteps, control).explain(instance, control)};
    const Verdict& verdict = explanation.verdict;
    if (!verdict.hasReasons()) {
        return explanation;
    }
    const bool constant = !verdict.robustness;
    explanation.sufficient = {SetFamily(verdict.reason), constant, verdict.provenShortest};
    try {
        const Instance anyState(instance.size(), unobserved);
        const std::size_t steps = usualReasonSteps / 16 + diagram.size();
        explanation.contrastive = {
            smallestChanges(diagram, instance, anyState, otherThan(*verdict.decision), steps, control), constant, true};
    } catch (const LimitError&) {
        // The verdict stands without them.
    }
    explanation.roles = rolesOf(diagram, instance, explanation);
    return explanation;
}

Explanation explainFully(const Diagram& diagram, const Instance& instance, Explanation quick, const Control& control,
                         std::size_t steps) {
    Explanation explanation = std::move(quick);
    if (!explanation.verdict.hasReasons()) {
        return explanation;
    }
    try {
        SetNodes sets(diagram, WorkBudget(steps, control));
        const Node escape = Escape(diagram, instance, *explanation.verdict.decision, sets).from(diagram.root());
        explanation.contrastive = {sets.extract(sets.minimalMeeting(escape)), true, true};
        explanation.sufficient = {sets.extract(sets.minimalBlocking(escape)), true, true};
        explanation.verdict.reason = explanation.sufficient.sets.first(1).front();
        explanation.verdict.provenShortest = true;
    } catch (const LimitError&) {
        // What was found so far stands, and says that it is not complete.
    }
    explanation.roles = rolesOf(diagram, instance, explanation);
    return explanation;
}

Instance contrastingInstance(const Diagram& diagram, const Instance& instance, const FeatureSet& contrastiveReason) {
    const Instance freed = keeping(Instance(instance.size(), unobserved), contrastiveReason, instance);
    return findCompletion(diagram, freed, otherThan(settledDecision(diagram, instance).value())).value();
}

} // namespace oddscope
