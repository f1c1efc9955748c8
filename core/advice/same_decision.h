#pragma once

#include "core/explain/verify/probability.h"
#include "core/reasoner/answer.h"

namespace oddscope {

/// How a probability over completions is found. The same options give the same answer on every run and engine.
struct DrawOptions {
    std::uint64_t seed = 1;
    double margin = 0.01;          ///< draws go on until the 95% margin is no wider
    double exactEntries = 1 << 20; ///< a joint table of at most this size is summed instead
};

struct SameDecision {
    int decision = impossible; ///< what the rule decides from the findings so far
    /// That observing all the other features would leave that decision. It tells its margin and its number of draws.
    Probability probability;
    /// As Gist::decision: `decision` if it is guaranteed, or `stillOpen`; `notKnown` where no draw went the other way.
    int standing = notKnown;
    std::uint64_t seed = 0; ///< of the draws, if there were any
    bool cutShort = false;  ///< a limit left the margin wider than was asked for

    /// Takes in what a Reasoner has proven about the same findings. A guarantee makes the probability exactly 1.
    void learn(int provenStanding);
};

/// Exact where the completions are few, and otherwise sampled. Throws LimitError only if it has no draw by then.
SameDecision sameDecision(const Network& network, const Classifier& classifier, const Instance& findings,
                          const DrawOptions& options = {}, const Control& control = Control::none());

/// Whether more tests are needed.
enum class Stop {
    Guaranteed, ///< proven: no results can change the decision
    Safe,       ///< it stays with the confidence at least, even with the margin taken off
    TooClose,   ///< the confidence lies within the margin
    NotYet
};

Stop whetherToStop(const SameDecision& same, double confidence);

/// Whether a probability reaches a confidence with its margin taken off.
bool reachesConfidence(const Probability& probability, double confidence);

} // namespace oddscope
