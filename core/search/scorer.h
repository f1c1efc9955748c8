#pragma once

#include "core/inference/query.h"
#include "core/search/effort.h"
#include "core/search/goal.h"
#include "core/search/score_model.h"

namespace oddscope::search {

/// The exact scores of whole instances and of their neighbours, as logarithms and but for a term that all class states
/// share. It confirms every instance that a search finds. Threads may share it.
class Scorer {
public:
    struct Scores {
        std::vector<double> logs; ///< by joint class state
        int decision = impossible;

        /// By how much the challengers win.
        double marginIn(const Duel& duel) const;
    };

    /// `model` must outlive the scorer.
    Scorer(const ScoreModel& model, const Control& control);

    Scores scores(const Instance& instance, Effort& effort) const;
    /// For each duel and by slot: the margin once that one state is chosen.
    std::vector<std::vector<double>> marginsAfterOneChange(const Instance& instance, std::span<const Duel* const> duels,
                                                           Effort& effort) const;
    /// By slot.
    std::vector<int> decisionsAfterOneChange(const Instance& instance, Effort& effort) const;

private:
    using Groups = std::vector<std::vector<int>>;

    /// For each group of class states and by slot: the logarithm of their scores' sum.
    std::vector<std::vector<double>> afterOneChange(const Instance& instance, const Groups& groups,
                                                    Effort& effort) const;
    std::vector<double> termsAfterOneChange(const Instance& instance, int classState) const;
    std::vector<std::vector<double>> inferAfterOneChange(const Instance& instance, const Groups& groups,
                                                         Effort& effort) const;
    std::size_t entryOf(const ScoreModel::Factor& factor, const Instance& instance) const;
    int decide(std::vector<double> logs) const;

    const ScoreModel& model_;
    std::optional<PreparedQuery> query_; ///< only with hidden variables
    std::vector<bool> hasChildren_;      ///< by feature
    double passCost_ = 0;
};

} // namespace oddscope::search
