#pragma once

#include "core/advice/probable_reason.h"
#include "core/advice/staying.h"

#include <map>

namespace oddscope::advice {

/// Looks for a probable reason where there are too many sets to weigh them all. It adds the findings that raise the
/// decision's posterior most, which inference tells for all of them at once, until draws show that they are enough.
/// Then it drops those that it can. A set is only ever accepted on fresh draws.
class ProbableSearch {
public:
    /// All must outlive it. `result` has the decision, and gets each better reason as it is found.
    ProbableSearch(const Network& network, const Classifier& classifier, const ProbableQuestion& question,
                   ProbableReason& result, const Control& control);

    /// Among `candidates`, which are findings.
    void run(FeatureSet candidates);

private:
    std::optional<Probability> exactly(const FeatureSet& kept) const;
    /// The most promising first.
    std::vector<int> ranked(const FeatureSet& kept, const FeatureSet& candidates) const;
    int bestOf(const FeatureSet& kept, std::span<const int> shortlist);
    bool seemsEnough(const FeatureSet& kept);
    bool accept(const FeatureSet& kept);
    FeatureSet pruned(FeatureSet kept, const std::vector<int>& added);

    const Network& network_;
    const Classifier& classifier_;
    const ProbableQuestion& question_;
    ProbableReason& result_;
    const Control& control_;
    Staying staying_;
    Random random_;
    int drawsForACloseCall_;
    double drawn_ = 0;
    std::map<FeatureSet, Hits> hits_; ///< of the draws that choose
    std::map<FeatureSet, bool> verdicts_;
};

} // namespace oddscope::advice
