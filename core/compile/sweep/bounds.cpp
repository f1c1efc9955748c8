#include "core/compile/sweep/bounds.h"

#include "core/base/assertion.h"
#include "core/base/control.h"
#include "core/network/decision_rule.h"

// The mathematics. After a prefix of the features, an instance's score is the sum over i of v[i] * t[i], where i runs
// over the joint states of the cut. The prefix gives v, which is known. The suffix gives t, which is unknown but never
// negative. Under the sign rule v has entries of both signs, and the prefix is settled if no suffix can change the
// sum's sign.
//
// All that is known of t is how unequal its entries can be: t[i] >= ratios[i][j] * t[j] for every suffix. So the
// positive entries of v together are worth at least cover(j) * t[j], where cover(j) is the sum of v[i] * ratios[i][j]
// over them. A negative entry j therefore uses up at most the share -v[j] / cover(j) of them. If those shares add up to
// less than 1, the sum is positive whatever comes. With more decisions, the same test is made of one class against each
// rival.

namespace oddscope::compiler {
namespace {

constexpr double mostBlockInstances = 512;
constexpr double mostBlockWork = 0x1p21;
/// Any smaller number is a lower bound too; these limits keep the bounds from leaving the range of a double.
constexpr double largestRatio = 1e100;
constexpr double smallestRatio = 1e-100;

/// The test under the sign rule reads every ratio; that between two classes reads only a few.
constexpr std::size_t widestWithRatios(std::size_t classes) {
    return classes == 2 ? mostEntriesProven : 256;
}

} // namespace

// Ratios are exact across a block of features, by trying all its instances, and pass from block to block through
// anchors. The narrower an anchor's cut, the less is lost there: nothing, where it holds only variables that stay.
template <typename Number>
Bounds<Number>::Bounds(const Problem& problem, const Numbers<Number>& numbers, const ChainShape& shape,
                       const Chain<Number>& chain, const Control& control)
    : chain_(chain), classes_(problem.bySign ? 2 : problem.scoreCount()),
      nonNegativeDecision_(numbers.nonNegativeDecision), ratios_(chain.length() + 1) {
    for (int level = 0; level < chain.length(); ++level) {
        for (const int factor : shape.factors[level]) {
            if (without(problem.classes, problem.factors[factor].axes) != problem.classes) {
                classFreeLevel_ = level + 1;
            }
        }
    }
    for (int anchor = chain.length(), top = nextAnchor(anchor); top < anchor; top = nextAnchor(anchor = top)) {
        auto block = anchor == chain.length() ? chain.emptySuffix() : chain.identity(anchor);
        for (int level = anchor - 1; level >= top; --level) {
            block = chain.pullBack(level, block);
            setUpCost_ += static_cast<double>(block.columns * chain.step(level).sources.size());
            findRatios(level, anchor, block);
            control.check();
        }
    }
}

template <typename Number>
int Bounds<Number>::nextAnchor(int anchor) const {
    const auto columns = static_cast<double>(anchor == chain_.length() ? 1 : chain_.size(anchor));
    int best = anchor;
    for (int level = anchor - 1; level > 0; --level) {
        const double instances = chain_.instancesBetween(level, anchor);
        if ((instances > mostBlockInstances && best != anchor) ||
            instances * columns * static_cast<double>(chain_.step(level).sources.size()) > mostBlockWork) {
            break;
        }
        if (chain_.size(level) <= widestWithRatios(classes_) &&
            (best == anchor || chain_.size(level) < chain_.size(best))) {
            best = level;
        }
    }
    return best;
}

// For one instance of the block, t[i] is at least cover[i][p] times entry p at the anchor, so
// t[j] / t[i] is at most the sum over p of block[j][p] / cover[i][p].
template <typename Number>
void Bounds<Number>::findRatios(int level, int anchor, const typename Chain<Number>::Matrix& block) {
    const std::size_t size = chain_.size(level);
    const bool atEnd = anchor == chain_.length();
    const std::size_t below = atEnd ? 1 : chain_.size(anchor);
    if (size > widestWithRatios(classes_)) {
        return;
    }
    ODDSCOPE_ASSERT(atEnd || hasRatios(anchor));
    struct Entry {
        std::size_t row;
        std::size_t column;
        Number value;
    };
    Buffer<Number>& ratios = ratios_[level];
    ratios.assign(size * padded(size), Number(0));
    std::vector<Number> worst(size * size, 1 / largestRatio);
    std::vector<Entry> entries;
    std::vector<Number> cover;
    std::vector<Number> sums;
    for (std::size_t first = 0; first < block.columns; first += below) {
        entries.clear();
        cover.assign(size * below, Number(0));
        for (std::size_t row = 0; row < size; ++row) {
            for (std::size_t column = 0; column < below; ++column) {
                if (const Number value = block.row(row)[first + column]; value > 0) {
                    entries.push_back({row, column, value});
                    for (std::size_t other = 0; other < below; ++other) {
                        cover[row * below + other] +=
                            atEnd ? value : value * ratios_[anchor][column * padded(below) + other];
                    }
                }
            }
        }
        for (std::size_t row = 0; row < size; ++row) {
            sums.assign(size, Number(0));
            for (const Entry& entry : entries) {
                const Number covered = cover[row * below + entry.column];
                sums[entry.row] += covered > 0 ? entry.value / covered : Number(2 / smallestRatio);
            }
            for (std::size_t other = 0; other < size; ++other) {
                worst[row * size + other] = std::max(worst[row * size + other], sums[other]);
            }
        }
        setUpCost_ += 2.0 * static_cast<double>(size * (entries.size() + size + below));
    }
    for (std::size_t row = 0; row < size; ++row) {
        for (std::size_t other = 0; other < size; ++other) {
            const Number ratio = row == other ? Number(1) : 1 / worst[row * size + other];
            ratios[row * padded(size) + other] = ratio < smallestRatio ? Number(0) : ratio;
        }
    }
}

template <typename Number>
int Bounds<Number>::winner(int level, const Number* vector) const {
    if (level < classFreeLevel_ && !hasRatios(level) && classes_ > 1) {
        return unsettled;
    }
    // A class that beats all others wins this knockout.
    std::size_t champion = 0;
    for (std::size_t rival = 1; rival < classes_; ++rival) {
        champion = beats(level, vector, champion, rival) ? champion : rival;
    }
    for (std::size_t rival = champion; rival-- > 0;) {
        if (!beats(level, vector, champion, rival)) {
            return unsettled;
        }
    }
    return static_cast<int>(champion);
}

template <typename Number>
bool Bounds<Number>::beats(int level, const Number* vector, std::size_t champion, std::size_t rival) const {
    const std::size_t size = chain_.size(level);
    const double needed = DecisionRule::safeLead(champion, rival);
    const auto cover = [&](std::size_t own, std::size_t other) {
        return vector[own + champion] * ratios_[level][(own + champion) * padded(size) + other + rival];
    };
    std::size_t group = 0;
    while (group < size && (level >= classFreeLevel_ ? vector[group + champion] : cover(group, group)) >=
                               vector[group + rival] * needed) {
        group += classes_;
    }
    constexpr std::size_t mostGroups = 8;
    if (group == size || !hasRatios(level) || size == classes_ || size > mostGroups * classes_) {
        return group == size;
    }
    // As Kernels::provenSign(), with the champion's entries against the rival's.
    Number used = 0;
    for (std::size_t other = 0; other < size && used < 1; other += classes_) {
        if (const Number demand = vector[other + rival]; demand > 0) {
            Number covered = 0;
            for (std::size_t own = 0; own < size; own += classes_) {
                covered += cover(own, other);
            }
            used += demand / std::max(demand, covered);
        }
    }
    return used * DecisionRule::safeLead(1, 0) < 1;
}

template class Bounds<double>;
template class Bounds<Wide>;

} // namespace oddscope::compiler
