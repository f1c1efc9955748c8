#pragma once

#include "core/learn/arcs.h"

namespace oddscope {

/// Learns networks from one sample. Recipes that differ only in their smoothing share their arcs and counts when they
/// follow each other.
class Estimator {
public:
    /// Both must outlive it.
    Estimator(const Sample& sample, const Control& control)
        : sample_(sample), control_(control), arcs_(sample, control) {}

    /// The result lasts until the next call. Each count takes the rows that have all the variables in it.
    const Network& estimate(const Recipe& recipe);

private:
    /// Of a variable with the first so many of its parents.
    const std::vector<int>& counts(int variable, std::size_t parents);
    void fillTable(int variable, const Recipe& recipe);

    const Sample& sample_;
    const Control& control_;
    ArcChooser arcs_;
    std::optional<Recipe> last_;
    Network network_;
    std::map<std::vector<int>, std::vector<int>> counts_; ///< by the variables counted
};

} // namespace oddscope
