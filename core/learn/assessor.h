#pragma once

#include "core/explain/explainer.h"
#include "core/inference/case_classifier.h"

#include <unordered_map>

namespace oddscope {

/// The classifier's answer to one case. Nothing but the decision is set for an impossible one.
struct Assessment {
    int decision = impossible;    ///< the rule, applied to the posterior given the observed features
    double posterior = 0;         ///< of the decision
    double positivePosterior = 0; ///< under the threshold rule
    /// 0 where the unobserved features alone could change the decision; nothing where no features could.
    std::optional<int> robustness;
    FeatureSet reason; ///< sufficient, unless the robustness is 0
    bool provenShortest = true;
};

/// Answers one case after another in bounded memory, and remembers recent answers. For one thread at a time.
class Assessor {
public:
    /// All three must outlive it. Without a diagram there are no robustness and no reasons.
    Assessor(const Network& network, const Classifier& classifier, const Diagram* diagram);

    /// The result lasts until the next call.
    const Assessment& assess(const Instance& instance, const Control& control = Control::none());

private:
    struct InstanceHash {
        std::size_t operator()(const Instance& instance) const;
    };

    Assessment workOut(const Instance& instance, const Control& control);

    const Network& network_;
    const Classifier& classifier_;
    CaseClassifier inference_;
    std::optional<Explainer> explainer_;
    std::unordered_map<Instance, Assessment, InstanceHash> recent_;
};

} // namespace oddscope
