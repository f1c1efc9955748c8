#include "core/network/decision_rule.h"

#include <numeric>

namespace oddscope {

DecisionRule::DecisionRule(const Network& network, const Classifier& classifier)
    : classStates_(static_cast<int>(jointStateCount(network, classifier.classes))),
      byThreshold_(classifier.rule == Rule::Threshold), threshold_(classifier.threshold) {
    if (byThreshold_) {
        const double level = threshold_ * tyingShare;
        balance_ = {positiveDecision(network, classifier), classifier.positiveState, 1 - level, level};
    }
}

int DecisionRule::decide(std::span<const double> scores) const {
    const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
    if (sum <= 0) {
        return impossible;
    }
    if (byThreshold_) {
        return reaches(scores[balance_.favouredState] / sum, threshold_) ? balance_.favoured : 1 - balance_.favoured;
    }
    return static_cast<int>(firstOfTheBest(scores.size(), [&](std::size_t state) { return scores[state]; }));
}

} // namespace oddscope
