#include "core/explain/reasons.h"

#include "core/base/error.h"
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

} // namespace

std::optional<SetFamily> shortestContrastiveReasons(const Diagram& diagram, const Instance& instance, int decision,
                                                    const Control& control) try {
    constexpr std::size_t spareSteps = 1'000'000;
    const Instance anyState(instance.size(), unobserved);
    return smallestChanges(diagram, instance, anyState, otherThan(decision), spareSteps + diagram.size(), control);
} catch (const LimitError&) {
    return std::nullopt;
}

AllReasons allReasons(const Diagram& diagram, const Instance& instance, int decision, std::size_t steps,
                      const Control& control) {
    AllReasons all;
    try {
        SetNodes sets(diagram, WorkBudget(steps, control));
        const Node escape = Escape(diagram, instance, decision, sets).from(diagram.root());
        all.contrastive = sets.extract(sets.minimalMeeting(escape));
        all.sufficient = sets.extract(sets.minimalBlocking(escape));
    } catch (const LimitError&) {
        // What was found so far stands.
    }
    return all;
}

} // namespace oddscope
