#pragma once

#include "core/advice/flat_plan.h"
#include "core/search/scorer.h"

namespace oddscope::advice {

/// Decides whole instances by the thousand, in plain doubles. Where those could err, next to a tie or an underflow,
/// it asks the exact scorer, so its decisions are those of every other method.
class BatchDecider {
public:
    static constexpr std::size_t lanes = 8;
    /// Each has a state for every feature, by variable.
    using Batch = std::array<Evidence, lanes>;

    /// Both must outlive it.
    BatchDecider(const Network& network, const Classifier& classifier, const Control& control);
    BatchDecider(const BatchDecider&) = delete;
    BatchDecider& operator=(const BatchDecider&) = delete;

    std::array<int, lanes> decide(const Batch& batch, const Control& control);

private:
    using Lanes = std::array<double, lanes>;
    /// One term of the logarithm of every score, where nothing is hidden.
    struct Term {
        std::vector<std::pair<int, std::size_t>> strides; ///< by variable
        std::vector<double> logs;                         ///< the class states fastest
    };

    void prepareTerms(const Control& control);
    void preparePlan(const Control& control);
    /// These two leave one instance's scores in `scores_`, or return false.
    bool sumTerms(const Evidence& states);
    bool readLane(std::size_t lane);
    void fill(const Plan::Slice& slice, const Batch& batch);
    void eliminate(const Batch& batch, const Control& control);
    bool isNearATie() const;

    search::ScoreModel model_;
    search::Scorer scorer_;
    std::vector<double> scores_; ///< by joint class state
    std::vector<Term> terms_;
    Plan plan_;
    std::vector<FlatStep> steps_; ///< none where nothing is hidden, or the factors are too large
    std::vector<std::vector<Lanes>> factors_;
    std::vector<int> answerPlaces_; ///< by joint class state
};

} // namespace oddscope::advice
