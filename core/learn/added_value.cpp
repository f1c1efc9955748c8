#include "core/learn/added_value.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <queue>
#include <utility>

namespace oddscope {
namespace {

/// The posteriors of naive Bayes for every row, as features are added. It knows only the classes that have cases.
class GrowingPosteriors {
public:
    explicit GrowingPosteriors(const Sample& sample) : sample_(sample), likelihoods_(sample.network.size()) {
        std::map<int, int> numbers;
        for (const int joint : sample.jointClass) {
            classOfRow_.push_back(numbers.try_emplace(joint, static_cast<int>(numbers.size())).first->second);
        }
        classes_ = numbers.size();
        std::vector<double> prior(classes_);
        for (const int number : classOfRow_) {
            prior[number] += 1.0 / sample.rowCount();
        }
        for (int row = 0; row < sample.rowCount(); ++row) {
            posteriors_.insert(posteriors_.end(), prior.begin(), prior.end());
        }
        for (const int feature : sample.features) {
            countLikelihoods(feature);
        }
    }

    double gainOf(int feature) {
        // One logarithm serves many rows.
        constexpr double farFromOne = 1e100;
        double gain = 0;
        double product = 1;
        forObservedRows(feature,
                        [&](double* /*posterior*/, const double* /*usual*/, int /*truth*/, double own, double sum) {
                            product *= own / sum;
                            if (product > farFromOne || product < 1 / farFromOne) {
                                gain += std::log(std::exchange(product, 1));
                            }
                        });
        return gain + std::log(product);
    }

    void add(int feature) {
        forObservedRows(feature, [&](double* posterior, const double* usual, int truth, double own, double sum) {
            for (int number = 0; number < static_cast<int>(classes_); ++number) {
                // The floor lets a class recover, and keeps clear of the slow numbers near zero.
                posterior[number] = std::max(1e-200, posterior[number] * (number == truth ? own : usual[number]) / sum);
            }
        });
    }

private:
    /// Both by state and class.
    struct Likelihoods {
        std::vector<double> usual;
        std::vector<double> withoutOwnRow;
    };

    void countLikelihoods(int feature) {
        const std::size_t states = sample_.network[feature].states.size();
        std::vector<double> counts(states * classes_, 1);
        std::vector<double> totals(classes_, static_cast<double>(states));
        for (int row = 0; row < sample_.rowCount(); ++row) {
            if (const int state = sample_.states[feature][row]; state != unobserved) {
                ++counts[state * classes_ + classOfRow_[row]];
                ++totals[classOfRow_[row]];
            }
        }
        for (std::size_t at = 0; at < counts.size(); ++at) {
            likelihoods_[feature].usual.push_back(counts[at] / totals[at % classes_]);
            likelihoods_[feature].withoutOwnRow.push_back((counts[at] - 1) / (totals[at % classes_] - 1));
        }
    }

    template <typename Visit>
    void forObservedRows(int feature, const Visit& visit) {
        const Likelihoods& likelihoods = likelihoods_[feature];
        for (int row = 0; row < sample_.rowCount(); ++row) {
            if (const int state = sample_.states[feature][row]; state != unobserved) {
                double* posterior = &posteriors_[row * classes_];
                const double* usual = &likelihoods.usual[state * classes_];
                const int truth = classOfRow_[row];
                const double own = likelihoods.withoutOwnRow[state * classes_ + truth];
                const double sum = std::inner_product(posterior, posterior + classes_, usual, 0.0);
                visit(posterior, usual, truth, own, sum + posterior[truth] * (own - usual[truth]));
            }
        }
    }

    const Sample& sample_;
    std::vector<int> classOfRow_;
    std::size_t classes_ = 0;
    std::vector<Likelihoods> likelihoods_; ///< by variable
    std::vector<double> posteriors_;       ///< by row and class
};

} // namespace

std::vector<int> rankByAddedValue(const Sample& sample, std::size_t count, const Control& control) {
    struct Offer {
        double gain = 0;
        int feature = 0;
        std::size_t weighedAt = 0; ///< how many features had been taken

        bool operator<(const Offer& other) const {
            return gain < other.gain || (gain == other.gain && feature > other.feature);
        }
    };
    GrowingPosteriors posteriors(sample);
    std::priority_queue<Offer> offers;
    for (const int feature : sample.features) {
        offers.push({std::numeric_limits<double>::infinity(), feature, SIZE_MAX});
    }
    // Gains seldom grow as features are taken, so only the best of the old gains need be weighed again.
    std::vector<int> ranked;
    while (ranked.size() < count && !offers.empty()) {
        control.check();
        const Offer best = offers.top();
        offers.pop();
        if (best.weighedAt == ranked.size()) {
            ranked.push_back(best.feature);
            posteriors.add(best.feature);
        } else {
            offers.push({posteriors.gainOf(best.feature), best.feature, ranked.size()});
        }
    }
    return ranked;
}

} // namespace oddscope
