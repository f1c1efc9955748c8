#pragma once

#include "core/inference/query.h"

#include <map>

namespace oddscope {

/// Each distinct case with the number of times that it occurs.
using CountedCases = std::map<Evidence, int>;

/// A number for each entry of each variable's table.
using EntryCounts = std::vector<std::vector<double>>;

struct Expectation {
    EntryCounts counts;       ///< how many cases are expected to use each entry
    double logLikelihood = 0; ///< minus infinity if a case is impossible
};

/// The E step of EM. A case counts in the tables of its observed variables and their ancestors, since it says nothing
/// about the others. Cases that observe all of those are counted once and for all.
class CaseCounter {
public:
    /// `network` and `cases` must outlive it. The network's numbers may change between calls.
    CaseCounter(const Network& network, const CountedCases& cases, const Control& control);

    /// Whether the counts depend on the network's numbers.
    bool needsInference() const { return !groups_.empty(); }
    Expectation expect() const;
    /// Those to which the network gives no probability.
    std::vector<Evidence> impossibleCases() const;

private:
    /// Cases that observe the same variables.
    struct Group {
        std::vector<const CountedCases::value_type*> cases;
        std::optional<PreparedQuery> query; ///< none past the number that is worth the memory
    };

    PreparedQuery queryOf(const Group& group) const;
    std::size_t entryOf(int variable, const Evidence& evidence) const;

    const Network& network_;
    const Control& control_;
    std::vector<const Evidence*> whole_;
    EntryCounts wholeCounts_;
    std::map<VariableSet, Group> groups_; ///< by the observed variables
};

} // namespace oddscope
