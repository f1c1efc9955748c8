#include "core/learn/class_cuts.h"

#include "core/learn/intervals.h"

#include <cmath>
#include <iterator>
#include <numeric>

namespace oddscope {
namespace {

struct ValueAndClass {
    int value = 0;
    int joint = 0;
};

/// The classes of some cases, with their entropy kept up to date.
class ClassMix {
public:
    ClassMix(int classCount, std::span<const double> terms) : counts_(classCount), terms_(terms) {}

    void add(int joint, int change) {
        int& count = counts_[joint];
        sumOfTerms_ += terms_[count + change] - terms_[count];
        kinds_ += (count + change > 0 ? 1 : 0) - (count > 0 ? 1 : 0);
        count += change;
        cases_ += change;
    }

    /// In nats, of all the cases together.
    double entropy() const { return terms_[cases_] - sumOfTerms_; }
    int kinds() const { return kinds_; }
    /// What the rule charges for describing the mix.
    double description() const { return kinds_ * entropy() / cases_; }

private:
    std::vector<int> counts_;
    std::span<const double> terms_;
    double sumOfTerms_ = 0;
    int cases_ = 0;
    int kinds_ = 0;
};

class ClassCutter {
public:
    ClassCutter(const DataColumn& column, int classCount, std::span<const double> terms)
        : column_(column), classCount_(classCount), terms_(terms) {}

    /// `cases` ascend by value.
    void cut(std::span<const ValueAndClass> cases, int depth, std::vector<double>& cuts) const {
        constexpr int mostDepth = 5;
        ClassMix below(classCount_, terms_);
        ClassMix above = below;
        for (const ValueAndClass& one : cases) {
            above.add(one.joint, 1);
        }
        const ClassMix whole = above;
        std::size_t best = 0;
        double bestGain = -1;
        double descriptions = 0;
        for (std::size_t at = 1; at < cases.size() && depth < mostDepth; ++at) {
            below.add(cases[at - 1].joint, 1);
            above.add(cases[at - 1].joint, -1);
            constexpr double rounding = 1e-7;
            const double gain = whole.entropy() - below.entropy() - above.entropy();
            if (cases[at - 1].value != cases[at].value && gain > bestGain + rounding) {
                best = at;
                bestGain = gain;
                descriptions = whole.description() - below.description() - above.description();
            }
        }
        if (best == 0) {
            return;
        }
        const double kinds = whole.kinds();
        const double ways = kinds * std::log(3) + std::log1p(-2 * std::pow(3, -kinds)); // log(3^kinds - 2)
        const bool pays = kinds > 1 && bestGain > std::log(cases.size() - 1) + ways - descriptions;
        if (pays) {
            cut(cases.first(best), depth + 1, cuts);
        }
        if (pays || depth == 0) {
            cuts.push_back(
                roundNumberBetween(column_.numbers[cases[best - 1].value], column_.numbers[cases[best].value]));
        }
        if (pays) {
            cut(cases.subspan(best), depth + 1, cuts);
        }
    }

private:
    const DataColumn& column_;
    int classCount_;
    std::span<const double> terms_;
};

} // namespace

std::vector<double> cutsByClass(const DataColumn& column, std::span<const int> rows, std::span<const int> classes,
                                int classCount, std::span<const double> terms) {
    // A counting sort, since the values are numbered in ascending order already.
    std::vector<std::size_t> places{0};
    const std::vector<std::size_t> counts = column.valueCounts(rows);
    std::partial_sum(counts.begin(), counts.end(), std::back_inserter(places));
    std::vector<ValueAndClass> cases(places.back());
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (const int value = column.cells[rows[at]]; value != unobserved) {
            cases[places[value]++] = {value, classes[at]};
        }
    }
    std::vector<double> cuts;
    ClassCutter(column, classCount, terms).cut(cases, 0, cuts);
    return cuts;
}

} // namespace oddscope
