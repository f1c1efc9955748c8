#pragma once

#include "core/network/project.h"

namespace oddscope {

/// Reads a rule such as "Cough=yes & Age!=young -> Flu=yes". Several states of one feature, as in "Age=young|old",
/// mean any of them. The conclusion is a decision's name, CLASS=STATE or CLASS!=STATE; with several class variables
/// it is a joint state such as "a,b", or a state of each joined by '&'. "not" before it means any other decision.
/// Throws InputError.
IfThenRule parseRule(const Network& network, const Classifier& classifier, std::string_view text);

/// In the form that parseRule() reads.
std::string ruleText(const Network& network, const IfThenRule& rule);

/// The states that a rule's condition allows one variable.
struct StateChoice {
    int variable = 0;
    std::vector<int> states;
};

/// The rule's conditions by variable, in the order of their first mention.
std::vector<StateChoice> groupConditions(const IfThenRule& rule);

} // namespace oddscope
