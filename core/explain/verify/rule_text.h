#pragma once

#include "core/explain/verify/rules.h"

namespace oddscope {

/// Reads a rule such as "Cough=yes & Age!=young -> Flu=yes". Several states of one feature, as in "Age=young|old",
/// mean any of them. The conclusion is a decision's name, CLASS=STATE or CLASS!=STATE; with several class variables
/// it is a joint state such as "a,b", or a state of each joined by '&'. "not" before it means any other decision.
/// Throws InputError.
IfThenRule parseRule(const Network& network, const Classifier& classifier, std::string_view text);

/// In the form that parseRule() reads.
std::string ruleText(const Network& network, const IfThenRule& rule);

} // namespace oddscope
