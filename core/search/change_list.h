#pragma once

#include "core/search/change_search.h"

namespace oddscope::search {

/// Lists the minimal changes of a problem, the cheapest first.
///
/// A change that has been found splits its region: each part makes the first few of its changes and forbids the next.
/// The parts do not overlap, and hold every instance that does not make all those changes (Lawler 1972).
class ChangeList {
public:
    /// `first` must be settled. With `onlyCheapest` the list ends where the changes get dearer than its first.
    ChangeList(Adversary& adversary, const ChangeSearch& first, bool onlyCheapest);

    /// Goes on until it has `most` changes or all, or the effort is used up.
    void extend(std::size_t most, Effort& effort);

    const std::vector<DecidedInstance>& changes() const { return changes_; }
    const std::vector<FeatureSet>& sets() const { return sets_; }
    bool isComplete() const { return cells_.empty(); }

private:
    struct Cell {
        FeatureSet made;
        FeatureSet forbidden;
        std::optional<DecidedInstance> cheapest;
    };
    /// The least that a cell costs, and whether that is still only a bound.
    using Rank = std::pair<double, bool>;

    void solveFirst(Effort& effort);
    void splitFirst(Effort& effort);

    Adversary& adversary_;
    ChangeProblem problem_;
    std::multimap<Rank, Cell> cells_;
    std::vector<DecidedInstance> changes_;
    std::vector<FeatureSet> sets_;
};

} // namespace oddscope::search
