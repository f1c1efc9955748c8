#pragma once

#include "core/base/control.h"
#include "core/base/count.h"
#include "core/explain/verify/regions.h"
#include "core/network/project.h"

namespace oddscope {

/// The states that a rule's condition allows one variable.
struct StateChoice {
    int variable = 0;
    std::vector<int> states;
};

/// The rule's conditions by variable, in the order of their first mention.
std::vector<StateChoice> groupConditions(const IfThenRule& rule);

/// The instances that meet the rule's condition. Throws InputError where that speaks of a variable that is no feature.
Box conditionOf(const Network& network, const Classifier& classifier, const IfThenRule& rule);

struct RuleVerdict {
    Count covered;    ///< possible instances that meet the condition; with none the rule holds, but says nothing
    Count exceptions; ///< those of them that get another decision
    std::optional<Instance> counterexample;

    bool holds() const { return !counterexample; }
};

/// Throws InputError when the rule speaks of variables that are not the classifier's features and classes.
RuleVerdict checkRule(const Network& network, const Classifier& classifier, const Diagram& diagram,
                      const IfThenRule& rule, const Control& control = Control::none());

/// For each decision, whether the rule's conclusion admits it. Throws InputError as checkRule() does.
std::vector<bool> admittedDecisions(const Network& network, const Classifier& classifier, const IfThenRule& rule);

/// Makes the rule conclude `decision`, or any other one if `negated`.
void setConclusion(IfThenRule& rule, const Network& network, const Classifier& classifier, int decision, bool negated);

} // namespace oddscope
