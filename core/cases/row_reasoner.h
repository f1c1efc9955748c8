#pragma once

#include "core/inference/case_classifier.h"
#include "core/reasoner/reasoner.h"

#include <unordered_map>

namespace oddscope {

/// The classifier's answer to one case. Nothing but the decision is set for an impossible one.
struct RowAnswer {
    int decision = impossible;    ///< the rule, applied to the posterior given the observed features
    double posterior = 0;         ///< of the decision
    double positivePosterior = 0; ///< under the threshold rule
    double levelToBeat = 0;       ///< for the posterior: the threshold as the decision sees it, or else the runner-up's
    Gist gist;                    ///< its decision is `notKnown` where no reasoner was asked

    /// Whether the unobserved features alone could change the decision.
    bool isOpen() const { return gist.decision == stillOpen; }
    /// 0 where it is open; nothing where it is not settled, or no features could change the decision.
    std::optional<int> robustness() const { return isOpen() ? 0 : gist.robustness.number(); }
};

/// Answers one case after another in bounded memory, and remembers recent answers. For one thread at a time.
class RowReasoner {
public:
    /// All three must outlive it. Without a reasoner there are no robustness and no reasons.
    RowReasoner(const Network& network, const Classifier& classifier, Reasoner* reasoner)
        : network_(network), classifier_(classifier), inference_(network, classifier), reasoner_(reasoner) {}

    /// The result lasts until the next call.
    const RowAnswer& answer(const Instance& instance, const Control& control = Control::none());

private:
    struct InstanceHash {
        std::size_t operator()(const Instance& instance) const;
    };

    RowAnswer workOut(const Instance& instance, const Control& control);

    const Network& network_;
    const Classifier& classifier_;
    CaseClassifier inference_;
    Reasoner* reasoner_;
    std::unordered_map<Instance, RowAnswer, InstanceHash> recent_;
};

} // namespace oddscope
