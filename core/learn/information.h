#pragma once

#include "core/base/control.h"
#include "core/learn/sample.h"

namespace oddscope {

/// Mutual information in nats. It is summed over the rows and not averaged, so that a column that is mostly missing
/// cannot win by a few lucky rows. It is rounded, so that equal amounts tie whatever the order of the sum.

/// n log n for each n up to `most`.
std::vector<double> entropyTerms(int most);

/// Of the last two variables given the others.
double information(const Sample& sample, std::span<const int> variables);

/// The features, by falling information about the classes.
std::vector<int> rankByInformation(const Sample& sample);

/// The information of every pair of some features, given the classes.
class PairInformation {
public:
    PairInformation(const Sample& sample, std::span<const int> features, const Control& control);

    /// By places in `features`, which must differ.
    double operator()(std::size_t first, std::size_t second) const {
        return first < second ? amounts_[first * size_ + second] : amounts_[second * size_ + first];
    }

private:
    std::size_t size_;
    std::vector<double> amounts_;
};

} // namespace oddscope
