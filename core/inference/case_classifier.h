#pragma once

#include "core/inference/inference.h"
#include "core/inference/query.h"

#include <map>

namespace oddscope {

/// classify() for many cases: it plans once for each set of observed variables that it meets. For one thread at a
/// time; the network must outlive it.
class CaseClassifier {
public:
    CaseClassifier(const Network& network, Classifier classifier)
        : network_(&network), classifier_(std::move(classifier)) {}

    Classification classify(const Evidence& evidence, const Control& control = Control::none());

private:
    const Network* network_;
    Classifier classifier_;
    std::map<VariableSet, PreparedQuery> queries_; ///< by the observed variables
};

/// Each number's share of their sum; all zero if the sum is.
std::vector<double> sharesOf(std::span<const Scaled> numbers);

/// Applies the classifier's rule to P(c, evidence) for each joint class state c.
Classification classifyJoint(const Network& network, const Classifier& classifier, std::span<const Scaled> joint);

} // namespace oddscope
