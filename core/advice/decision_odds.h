#pragma once

#include "core/inference/scaled.h"
#include "core/network/classifier.h"

#include <array>

namespace oddscope::advice {

/// The joint class states of a decision, and then all the others.
using Sides = std::array<std::vector<std::size_t>, 2>;

inline Sides sidesOf(const Network& network, const Classifier& classifier, int decision) {
    Sides sides;
    const auto count = static_cast<int>(jointStateCount(network, classifier.classes));
    for (int state = 0; state < count; ++state) {
        sides[decisionOfClassState(network, classifier, state) == decision ? 0 : 1].push_back(state);
    }
    return sides;
}

/// The probabilities of a decision's class and of the rest, each jointly with the same findings.
struct DecisionOdds {
    std::array<Scaled, 2> bySide;

    DecisionOdds() = default;
    /// `joint` is by joint class state.
    DecisionOdds(const Sides& sides, std::span<const Scaled> joint) {
        for (const int side : {0, 1}) {
            for (const std::size_t state : sides[side]) {
                bySide[side] += joint[state];
            }
        }
    }

    /// These need possible findings.
    double log() const { return bySide[0].log() - bySide[1].log(); }
    double posterior() const { return (bySide[0] / (bySide[0] + bySide[1])).toDouble(); }
};

} // namespace oddscope::advice
