#pragma once

#include "core/base/control.h"
#include "core/learn/recipe.h"
#include "core/learn/sample.h"

namespace oddscope {

/// Rows of the table, in ascending order.
struct Fold {
    std::vector<int> training;
    std::vector<int> heldOut;
};

/// Learns from some rows of a table and scores the result on others. Whatever is cut, ranked or counted here sees only
/// the rows that it is given for training. Threads may share it.
class Trials {
public:
    /// `data` and `control` must outlive it. With `keepCuts` the cuts of `plans` are used as they are.
    /// Throws InputError if the table has nothing to learn from.
    Trials(const Dataset& data, std::vector<ColumnPlan> plans, std::vector<int> classColumns, bool keepCuts,
           const Control& control);

    /// Those that have all their classes.
    const std::vector<int>& rows() const { return rows_; }
    std::size_t featureCount() const { return featureCount_; }
    int jointClassCount() const { return jointClassCount_; }

    /// A seeded shuffle of at most `most` of the rows, sorted by class, so that dealing it out gives even folds.
    std::vector<int> stratified(std::vector<int> rows, std::size_t most, std::uint64_t seed) const;
    static Fold deal(std::span<const int> stratifiedRows, int fold, int folds);

    /// With the numbers cut as the recipe says.
    std::vector<ColumnPlan> plansFor(const Recipe& recipe, std::span<const int> training) const;
    /// The columns of the first `count` features, by what each adds.
    std::vector<int> mostValuable(const std::vector<ColumnPlan>& plans, std::span<const int> training,
                                  std::size_t count) const;
    /// Makes all other features needless.
    static std::vector<ColumnPlan> keepingOnly(std::vector<ColumnPlan> plans, std::span<const int> columns);
    Sample sample(const std::vector<ColumnPlan>& plans, std::span<const int> rows) const;

    /// How many held-out rows each recipe gets right.
    std::vector<int> scoreRecipes(const Fold& fold, std::span<const Recipe> recipes) const;
    /// The same for one recipe with each of these numbers of features, which ascend.
    std::vector<int> scoreFeatureCounts(const Fold& fold, const Recipe& recipe,
                                        std::span<const std::size_t> counts) const;
    /// The same for one network of all features: with only the `count` most informative observed, and with all.
    std::vector<int> scoreTrimmed(const Fold& fold, const Recipe& recipe, std::size_t count) const;

private:
    int countRight(const Network& network, const Sample& heldOut) const;

    const Dataset& data_;
    std::vector<ColumnPlan> plans_;
    std::vector<int> classColumns_;
    bool keepCuts_;
    const Control& control_;
    std::vector<int> rows_;
    std::vector<int> classOfRow_; ///< by row of the table
    std::size_t featureCount_ = 0;
    int jointClassCount_ = 0;
};

} // namespace oddscope
