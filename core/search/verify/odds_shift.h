#pragma once

#include "core/search/effort.h"
#include "core/search/score_model.h"
#include "core/search/verify/pair_region.h"

namespace oddscope::search {

/// Two instances can get two decisions only if the odds between those decisions differ in that direction. Everything
/// that the instances share cancels out of that comparison, so a bound on it needs only the factors of the features in
/// which they differ. It proves most of the effects that hold, however many other features there are.
class OddsShift {
public:
    /// `model` must outlive it.
    explicit OddsShift(const ScoreModel& model);

    /// Removes the drops that no pair of the region can make.
    void sift(const PairRegion& region, std::vector<Drop>& drops, Effort& effort) const;

    /// The factors that mention a feature and are linked to the class.
    const std::vector<int>& factorsOf(int feature) const { return factorsOf_[feature]; }

private:
    /// The entries of one factor that the pairs of a region can have.
    struct Entries {
        const ScoreModel::Factor* factor = nullptr;
        std::vector<std::pair<int, int>> shown{{0, 0}}; ///< of the first and the second instance, but for the hidden
        std::vector<int> hidden{0};                     ///< what the hidden variables add
    };

    Entries entriesOf(const ScoreModel::Factor& factor, const PairRegion& region, Effort& effort) const;
    static double greatestShift(const Entries& entries, int favoured, int other, Effort& effort);

    const ScoreModel& model_;
    std::vector<std::vector<int>> factorsOf_;
    std::vector<std::vector<std::size_t>> classStatesOf_; ///< by decision
    VariableSet sways_;                                   ///< not separated from the class by the other features
};

} // namespace oddscope::search
