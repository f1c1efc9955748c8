#pragma once

#include "core/search/region.h"

#include <map>

namespace oddscope::search {

/// Tells from the zeros in the tables alone that a class state has no score anywhere in a region. In an expert's
/// network that disposes of most rivals, at a tiny part of the cost of a bound. For one thread at a time.
class ZeroScores {
public:
    /// `model` must outlive it.
    explicit ZeroScores(const ScoreModel& model);

    /// False proves nothing.
    bool rulesOut(int classState, const Prices& prices);

private:
    /// The entries of one factor that are not zero, each as the states that it gives to the factor's variables.
    struct Support {
        const Scope* scope = nullptr;
        std::vector<int> states;
    };

    const std::vector<Support>& supportsFor(int classState);
    /// Drops the states that no entry supports, and returns whether there were any.
    bool prune(const Support& support);

    const ScoreModel& model_;
    std::vector<int> firstStates_{0}; ///< the states of all variables are numbered in one run
    std::map<int, std::vector<Support>> supports_;
    std::vector<char> possible_;
    std::vector<char> supported_;
    bool emptied_ = false;
};

} // namespace oddscope::search
