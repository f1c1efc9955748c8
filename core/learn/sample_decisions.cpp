#include "core/learn/sample_decisions.h"

#include "core/inference/case_classifier.h"
#include "core/network/decision_rule.h"

#include <algorithm>
#include <array>

namespace oddscope {
namespace {

/// A variable's table, as a function of the joint class state and of the features in it.
struct ClassFactor {
    struct Member {
        int feature = 0;
        int stride = 0;
    };

    int variable = 0;
    const double* table = nullptr;
    std::vector<int> offsets;    ///< by joint class state
    std::vector<Member> members; ///< parents before their children
};

/// Children before their parents.
std::vector<ClassFactor> classFactors(const Network& network, const Sample& sample) {
    std::vector<int> order = topologicalOrder(network);
    std::vector<int> places(order.size());
    for (int place = 0; place < std::ssize(order); ++place) {
        places[order[place]] = place;
    }
    std::ranges::reverse(order);
    std::vector<ClassFactor> factors;
    for (const int variable : order) {
        ClassFactor& factor = factors.emplace_back(ClassFactor{variable, network[variable].table.data(), {0}});
        std::vector<int> family = network[variable].parents;
        family.push_back(variable);
        std::vector<int> classStrides(sample.classes.size());
        auto stride = static_cast<int>(network[variable].table.size());
        for (const int member : family) {
            stride /= network[member].stateCount();
            if (const auto found = std::ranges::find(sample.classes, member); found != sample.classes.end()) {
                classStrides[found - sample.classes.begin()] = stride;
            } else {
                factor.members.push_back({member, stride});
            }
        }
        std::ranges::sort(factor.members, {}, [&](const ClassFactor::Member& one) { return places[one.feature]; });
        for (std::size_t at = 0; at < classStrides.size(); ++at) {
            std::vector<int> offsets;
            for (const int offset : factor.offsets) {
                for (int state = 0; state < network[sample.classes[at]].stateCount(); ++state) {
                    offsets.push_back(offset + state * classStrides[at]);
                }
            }
            factor.offsets = std::move(offsets);
        }
    }
    return factors;
}

/// Sums the missing features out of the tables that hold them, children first. What is left of a table is a function
/// of its missing parents. Those are linked to each other, so the last of them can take it in with its own table.
class GapSummer {
public:
    GapSummer(const Network& network, const Sample& sample, const std::vector<ClassFactor>& factors)
        : network_(network), sample_(sample), factors_(factors), classes_(sample.jointClassCount()),
          states_(network.size()), waiting_(network.size()) {}

    void multiply(int row, Scaled* scores) {
        for (const ClassFactor& factor : factors_) {
            std::vector<int>& waiting = waiting_[factor.variable];
            const bool missing = sample_.states[factor.variable][row] == unobserved;
            if (missing && waiting.empty()) {
                continue; // nothing below it is observed, so it sums to 1
            }
            gaps_.clear();
            for (const ClassFactor::Member& member : factor.members) {
                states_[member.feature] = sample_.states[member.feature][row];
                if (states_[member.feature] == unobserved) {
                    states_[member.feature] = 0;
                    gaps_.push_back(member.feature);
                }
            }
            if (!gaps_.empty()) {
                passOn(factor, missing, scores);
                waiting.clear();
            }
        }
        used_ = 0;
    }

private:
    struct Remainder {
        std::vector<int> scope;
        std::vector<double> values; ///< by joint state of the scope, and joint class state
    };

    void passOn(const ClassFactor& factor, bool sumOut, Scaled* scores) {
        remainders_.resize(std::max(remainders_.size(), used_ + 1));
        Remainder& result = remainders_[used_];
        result.scope.assign(gaps_.begin(), gaps_.end() - (sumOut ? 1 : 0));
        result.values.assign(static_cast<std::size_t>(jointStateCount(network_, result.scope)) * classes_, 0);
        product_.resize(classes_);
        do {
            const double* entries = factor.table;
            for (const ClassFactor::Member& member : factor.members) {
                entries += std::ptrdiff_t{states_[member.feature]} * member.stride;
            }
            std::ranges::transform(factor.offsets, product_.begin(), [&](int offset) { return entries[offset]; });
            for (const int index : waiting_[factor.variable]) {
                std::transform(product_.begin(), product_.end(), presentValues(remainders_[index]), product_.begin(),
                               std::multiplies());
            }
            double* sums = presentValues(result);
            std::transform(product_.begin(), product_.end(), sums, sums, std::plus());
        } while (advance());

        moveScale(result, scores);
        if (!result.scope.empty()) {
            wait(scores);
        }
    }

    /// Remainders of one scope are multiplied at once, so that a feature with many children cannot underflow.
    void wait(Scaled* scores) {
        const Remainder& latest = remainders_[used_];
        std::vector<int>& waiting = waiting_[latest.scope.back()];
        const auto same = std::ranges::find_if(waiting, [&](int at) { return remainders_[at].scope == latest.scope; });
        if (same == waiting.end()) {
            waiting.push_back(static_cast<int>(used_++));
            return;
        }
        std::vector<double>& values = remainders_[*same].values;
        std::ranges::transform(values, latest.values, values.begin(), std::multiplies());
        moveScale(remainders_[*same], scores);
    }

    /// Leaves 1 as the largest value of each class.
    void moveScale(Remainder& remainder, Scaled* scores) const {
        std::vector<double>& values = remainder.values;
        for (std::size_t joint = 0; joint < classes_; ++joint) {
            double largest = 0;
            for (std::size_t at = joint; at < values.size(); at += classes_) {
                largest = std::max(largest, values[at]);
            }
            scores[joint] *= largest;
            for (std::size_t at = joint; largest > 0 && at < values.size(); at += classes_) {
                values[at] /= largest;
            }
        }
    }

    double* presentValues(Remainder& remainder) const {
        return &remainder.values[jointIndex(network_, remainder.scope, states_) * classes_];
    }

    bool advance() {
        return std::ranges::any_of(gaps_, [&](int feature) {
            states_[feature] = states_[feature] + 1 < network_[feature].stateCount() ? states_[feature] + 1 : 0;
            return states_[feature] > 0;
        });
    }

    const Network& network_;
    const Sample& sample_;
    const std::vector<ClassFactor>& factors_;
    std::size_t classes_;
    Evidence states_;
    std::vector<int> gaps_; ///< the missing members of the present factor
    std::vector<double> product_;
    std::vector<Remainder> remainders_; ///< kept from row to row for their memory
    std::size_t used_ = 0;
    std::vector<std::vector<int>> waiting_; ///< by variable, the remainders that it will take in
};

constexpr int rowsAtOnce = 256;

/// Multiplies the rows from `start` on by the factor, and marks those that lack one of its features instead.
void multiplyWholeRows(const ClassFactor& factor, const Sample& sample, int start, int rows, double* products,
                       std::array<bool, rowsAtOnce>& hasGaps) {
    std::array<int, rowsAtOnce> indices{};
    std::array<std::int16_t, rowsAtOnce> signs{};
    for (const ClassFactor::Member& member : factor.members) {
        const std::int16_t* states = sample.states[member.feature].data() + start;
        for (int row = 0; row < rows; ++row) {
            indices[row] += states[row] * member.stride;
            signs[row] = static_cast<std::int16_t>(signs[row] | states[row]);
        }
    }
    const std::size_t classes = factor.offsets.size();
    for (int row = 0; row < rows; ++row, products += classes) {
        if (signs[row] < 0) {
            hasGaps[row] = true;
            continue;
        }
        const double* entries = factor.table + indices[row];
        for (std::size_t joint = 0; joint < classes; ++joint) {
            products[joint] *= entries[factor.offsets[joint]];
        }
    }
}

} // namespace

std::vector<int> decideSample(const Network& network, const Sample& sample, const Control& control) {
    // A product of so few entries cannot underflow, and plain doubles are much faster.
    constexpr std::size_t factorsAtOnce = 10;
    const std::vector<ClassFactor> factors = classFactors(network, sample);
    const DecisionRule rule(network, makeClassifier(network, sample.classes, {}));
    const std::size_t classes = rule.classStateCount();
    GapSummer summer(network, sample, factors);
    std::vector<int> decisions;
    for (int start = 0; start < sample.rowCount(); start += rowsAtOnce) {
        const int rows = std::min(rowsAtOnce, sample.rowCount() - start);
        std::vector<Scaled> scores(rows * classes, 1);
        std::vector<double> products;
        std::array<bool, rowsAtOnce> hasGaps{};
        for (std::size_t first = 0; first < factors.size(); first += factorsAtOnce) {
            control.check();
            products.assign(scores.size(), 1);
            for (std::size_t at = first; at < std::min(first + factorsAtOnce, factors.size()); ++at) {
                multiplyWholeRows(factors[at], sample, start, rows, products.data(), hasGaps);
            }
            std::ranges::transform(scores, products, scores.begin(), std::multiplies<Scaled>());
        }
        for (int row = 0; row < rows; ++row) {
            const std::span<Scaled> ofRow(&scores[row * classes], classes);
            if (hasGaps[row]) {
                control.check();
                summer.multiply(start + row, ofRow.data());
            }
            decisions.push_back(rule.decide(sharesOf(ofRow)));
        }
    }
    return decisions;
}

} // namespace oddscope
