#include "core/learn/information.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

double roundedAmount(double amount) {
    constexpr double grain = 1e-6;
    return std::round(amount / grain) * grain;
}

/// Of the two variables of a table of counts whose rows lie `stride` apart. `term` gives n log n.
template <typename Term>
double informationOfCounts(const int* counts, std::size_t height, std::size_t width, std::size_t stride,
                           const Term& term) {
    double sum = 0;
    int total = 0;
    for (std::size_t row = 0; row < height; ++row) {
        int inRow = 0;
        for (std::size_t column = 0; column < width; ++column) {
            inRow += counts[row * stride + column];
            sum += term(counts[row * stride + column]);
        }
        sum -= term(inRow);
        total += inRow;
    }
    for (std::size_t column = 0; column < width; ++column) {
        int inColumn = 0;
        for (std::size_t row = 0; row < height; ++row) {
            inColumn += counts[row * stride + column];
        }
        sum -= term(inColumn);
    }
    return sum + term(total);
}

double entropyTerm(int count) {
    return count > 1 ? count * std::log(count) : 0;
}

/// Some rows of some features, with a byte for each state that is 1 where the row has that state. Adding such rows
/// word by word counts many pairs of states in one instruction.
class Indicators {
public:
    Indicators(const Sample& sample, std::span<const int> features, std::span<const int> rows)
        : sample_(sample), rows_(rows) {
        for (const int feature : features) {
            starts_.push_back(starts_.back() + sample.network[feature].states.size());
        }
        words_ = (starts_.back() + lanes - 1) / lanes;
        marks_.resize(rows.size() * words_);
        for (std::size_t at = 0; at < features.size(); ++at) {
            for (std::size_t row = 0; row < rows.size(); ++row) {
                if (const int state = sample.states[features[at]][rows[row]]; state != unobserved) {
                    const std::size_t lane = starts_[at] + static_cast<std::size_t>(state);
                    marks_[row * words_ + lane / lanes] |= std::uint64_t{1} << (8 * (lane % lanes));
                }
            }
        }
    }

    /// Adds to `amounts` the information of `variable` with each of the features from place `first` on.
    void addInformation(int variable, std::size_t first, const std::vector<double>& terms, double* amounts) {
        const std::size_t height = sample_.network[variable].states.size();
        countWith(variable, starts_[first] / lanes);
        for (std::size_t at = first; at + 1 < starts_.size(); ++at) {
            amounts[at] += informationOfCounts(&counts_[starts_[at]], height, starts_[at + 1] - starts_[at],
                                               words_ * lanes, [&](int count) { return terms[count]; });
        }
    }

private:
    static constexpr std::size_t lanes = 8;
    static constexpr std::size_t mostInAByte = 255;

    void countWith(int variable, std::size_t firstWord) {
        const std::size_t words = words_;
        const std::size_t height = sample_.network[variable].states.size();
        const std::vector<std::int16_t>& states = sample_.states[variable];
        counts_.assign(height * words * lanes, 0);
        for (std::size_t start = 0; start < rows_.size(); start += mostInAByte) {
            sums_.assign(height * words, 0);
            const std::size_t end = std::min(start + mostInAByte, rows_.size());
            for (std::size_t row = start; row < end; ++row) {
                if (const int state = states[rows_[row]]; state != unobserved) {
                    std::uint64_t* sum = &sums_[static_cast<std::size_t>(state) * words];
                    const std::uint64_t* marks = &marks_[row * words];
                    for (std::size_t word = firstWord; word < words; ++word) {
                        sum[word] += marks[word];
                    }
                }
            }
            for (std::size_t word = 0; word < sums_.size(); ++word) {
                for (std::size_t lane = 0; sums_[word] != 0 && lane < lanes; ++lane) {
                    counts_[word * lanes + lane] += static_cast<int>((sums_[word] >> (8 * lane)) & mostInAByte);
                }
            }
        }
    }

    const Sample& sample_;
    std::span<const int> rows_;
    std::vector<std::size_t> starts_{0}; ///< the first byte of each feature, and the end of the last
    std::size_t words_ = 0;              ///< in a row
    std::vector<std::uint64_t> marks_;
    std::vector<std::uint64_t> sums_;
    std::vector<int> counts_; ///< by state of the other variable, and byte
};

/// The end of the features from `start` on whose indicators may be held at once.
std::size_t endOfTile(const Sample& sample, std::span<const int> features, std::size_t start, std::size_t rows) {
    constexpr std::size_t mostBytes = 32U << 20U;
    std::size_t end = start;
    for (std::size_t bytes = 0; end < features.size() && bytes < mostBytes; ++end) {
        bytes += rows * sample.network[features[end]].states.size();
    }
    return end;
}

} // namespace

std::vector<double> entropyTerms(int most) {
    std::vector<double> terms(most + 1);
    for (int count = 0; count <= most; ++count) {
        terms[count] = entropyTerm(count);
    }
    return terms;
}

double information(const Sample& sample, std::span<const int> variables) {
    const std::vector<int> counts = countJointly(sample, variables);
    const std::size_t height = sample.network[variables[variables.size() - 2]].states.size();
    const std::size_t width = sample.network[variables.back()].states.size();
    double sum = 0;
    for (std::size_t start = 0; start < counts.size(); start += height * width) {
        sum += informationOfCounts(&counts[start], height, width, width, entropyTerm);
    }
    return roundedAmount(sum);
}

std::vector<int> rankByInformation(const Sample& sample) {
    std::vector<double> amounts(sample.network.size());
    std::vector<int> variables = sample.classes;
    variables.push_back(0);
    for (const int feature : sample.features) {
        variables.back() = feature;
        const std::vector<int> counts = countJointly(sample, variables);
        const std::size_t width = sample.network[feature].states.size();
        amounts[feature] =
            roundedAmount(informationOfCounts(counts.data(), counts.size() / width, width, width, entropyTerm));
    }
    std::vector<int> ranked = sample.features;
    std::ranges::stable_sort(ranked, std::greater(), [&](int feature) { return amounts[feature]; });
    return ranked;
}

PairInformation::PairInformation(const Sample& sample, std::span<const int> features, const Control& control)
    : size_(features.size()), amounts_(size_ * size_) {
    std::vector<std::vector<int>> rowsOfClass(sample.jointClassCount());
    for (int row = 0; row < sample.rowCount(); ++row) {
        rowsOfClass[sample.jointClass[row]].push_back(row);
    }
    const std::vector<double> terms = entropyTerms(sample.rowCount());
    for (const std::vector<int>& rows : rowsOfClass) {
        for (std::size_t start = 0; rows.size() > 1 && start < size_;) {
            const std::size_t end = endOfTile(sample, features, start, rows.size());
            Indicators tile(sample, features.subspan(start, end - start), rows);
            for (std::size_t first = 0; first + 1 < end; ++first) {
                control.check();
                tile.addInformation(features[first], std::max(first + 1, start) - start, terms,
                                    &amounts_[first * size_ + start]);
            }
            start = end;
        }
    }
    std::ranges::transform(amounts_, amounts_.begin(), roundedAmount);
}

} // namespace oddscope
