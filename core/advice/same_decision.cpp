#include "core/advice/same_decision.h"

#include "core/advice/staying.h"
#include "core/base/error.h"

namespace oddscope {

void SameDecision::learn(int provenStanding) {
    if (provenStanding == decision && decision != impossible) {
        *this = {decision, {1}, decision};
    } else if (provenStanding == stillOpen) {
        standing = stillOpen;
    }
}

SameDecision sameDecision(const Network& network, const Classifier& classifier, const Instance& findings,
                          const DrawOptions& options, const Control& control) {
    const int decision = classify(network, classifier, toEvidence(network, classifier, findings), control).decision;
    if (decision == impossible) {
        return {.standing = impossible};
    }
    advice::Staying staying(network, classifier, decision, control);
    if (const auto masses = staying.sum(findings, options.exactEntries)) {
        return {decision, masses->probability(), masses->leaving.isZero() ? decision : stillOpen};
    }
    Random random(options.seed);
    advice::Hits hits;
    bool cutShort = false;
    try {
        staying.drawToMargin(findings, options.margin, random, hits);
    } catch (const LimitError&) {
        if (hits.draws == 0) {
            throw;
        }
        cutShort = true;
    }
    return {decision, hits.probability(), hits.staying < hits.draws ? stillOpen : notKnown, options.seed, cutShort};
}

bool reachesConfidence(const Probability& probability, double confidence) {
    const double least = probability.value - probability.margin();
    return confidence < 1 ? DecisionRule::reaches(least, confidence) : least >= 1;
}

Stop whetherToStop(const SameDecision& same, double confidence) {
    if (same.standing >= 0) {
        return Stop::Guaranteed;
    }
    if (reachesConfidence(same.probability, confidence)) {
        return Stop::Safe;
    }
    const bool ruledOut = confidence >= 1 && same.standing == stillOpen;
    return !ruledOut && same.probability.value + same.probability.margin() >= confidence ? Stop::TooClose
                                                                                         : Stop::NotYet;
}

} // namespace oddscope
