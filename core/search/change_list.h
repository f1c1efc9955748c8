#pragma once

#include "core/search/change_search.h"

namespace oddscope::search {

/// Lists the minimal changes of an instance that reach a goal, the cheapest first.
///
/// A change that has been found splits its cell: each part makes the first few of its changes and forbids the next.
/// The parts do not overlap, and hold every instance that does not make all those changes (Lawler 1972).
class ChangeList {
public:
    struct Change {
        DecidedInstance reached;
        double cost = 0;
    };
    /// The instances that change all of `made` and none of `forbidden`.
    struct Cell {
        FeatureSet made;
        FeatureSet forbidden;
    };
    /// The cheapest change of a cell in which none costs less than `least`. It throws Effort::UsedUp rather than guess.
    using Solver = std::function<std::optional<Change>(const Cell& cell, double least, Effort& effort)>;

    /// `first` is the cheapest of all changes of `home`, if there is any. It is listed at once.
    ChangeList(Instance home, std::optional<Change> first, Solver solver);
    /// Solves the cells by search. `first` must be settled. With `onlyCheapest` the list ends where the changes get
    /// dearer than its first.
    ChangeList(Adversary& adversary, const ChangeSearch& first, bool onlyCheapest);

    /// Goes on until it has `most` changes or all, or the effort is used up.
    void extend(std::size_t most, Effort& effort);

    const std::vector<DecidedInstance>& changes() const { return changes_; }
    const std::vector<FeatureSet>& sets() const { return sets_; }
    bool isComplete() const { return cells_.empty(); }

private:
    struct Entry : Cell {
        std::optional<DecidedInstance> cheapest;
    };
    /// The least that a cell costs, and whether that is still only a bound.
    using Rank = std::pair<double, bool>;

    void solveFirst(Effort& effort);
    void splitFirst();

    Instance home_;
    Solver solver_;
    std::multimap<Rank, Entry> cells_;
    std::vector<DecidedInstance> changes_;
    std::vector<FeatureSet> sets_;
};

} // namespace oddscope::search
