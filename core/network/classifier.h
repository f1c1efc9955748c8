#pragma once

#include "core/network/network.h"

namespace oddscope {

enum class Rule {
    Threshold,   ///< positive iff P(positive state | x) >= threshold; needs exactly one class variable
    MostProbable ///< the most probable joint state of the class variables
};

/// Scores within this relative distance are equal. A tie is positive, or goes to the first class.
inline constexpr double tieTolerance = 1e-12;

/// The decision of an instance whose probability is zero.
inline constexpr int impossible = -1;

/// A state, or `unobserved`, for each feature, in the order of Classifier::features. Throughout the core a
/// "feature" is such an index into Classifier::features, and a "variable" is an index into Network::variables.
using Instance = std::vector<int>;

/// The roles and the rule that make a network a classifier.
struct Classifier {
    std::vector<int> classes;  ///< variables; empty while none is chosen
    std::vector<int> features; ///< variables
    Rule rule = Rule::Threshold;
    double threshold = 0.5;
    int positiveState = 1;

    bool operator==(const Classifier&) const = default;
};

/// With the default rule: a threshold of 0.5 on the second state of one two-state class, otherwise most probable.
Classifier makeClassifier(const Network& network, std::vector<int> classes, std::vector<int> features);

/// Throws InputError unless the roles and the rule fit the network.
void validate(const Network& network, const Classifier& classifier);

/// Decisions are numbered from 0. They are the joint class states in declared order, the first variable slowest,
/// except under a threshold on a class without exactly two states, where they are "not STATE" and "STATE".
int decisionCount(const Network& network, const Classifier& classifier);
std::vector<std::string> decisionNames(const Network& network, const Classifier& classifier);
/// Whether the decisions are "not STATE" and "STATE" rather than the class's own states.
bool isOneAgainstRest(const Network& network, const Classifier& classifier);
/// Whether a joint class state is one of those that "not STATE" pools.
bool sharesItsDecision(const Network& network, const Classifier& classifier, int jointState);
/// The decision that a joint class state belongs to.
int decisionOfClassState(const Network& network, const Classifier& classifier, int jointState);
/// Under the threshold rule, the decision that reaching the threshold gives.
int positiveDecision(const Network& network, const Classifier& classifier);

/// Applies the rule to a score per joint class state, such as P(c, x) or P(c | x). All zeros give `impossible`.
int decide(const Network& network, const Classifier& classifier, std::span<const double> scores);

/// The index of `variable` among the features. Throws InputError if it is not one.
int featureOfVariable(const Network& network, const Classifier& classifier, int variable);
std::vector<int> featureStateCounts(const Network& network, const Classifier& classifier);
Evidence toEvidence(const Network& network, const Classifier& classifier, const Instance& instance);
Instance toInstance(const Classifier& classifier, const Evidence& evidence);

} // namespace oddscope
