#include "core/base/error.h"
#include "core/compile/rows.h"
#include "core/compile/sweep/interval_set.h"
#include "core/compile/sweep/tail.h"

#include <array>

namespace oddscope::compiler {
namespace {

template <typename Number>
class IntervalTail final : public Tail<Number> {
public:
    IntervalTail(const TailSetting<Number>& setting, double mostNodes)
        : control_(setting.control), nonNegativeSink_(setting.nonNegativeDecision), mostNodes_(mostNodes) {
        const Chain<Number>& chain = setting.chain;
        for (int level = setting.level; level <= chain.length(); ++level) {
            if (chain.size(level) <= 2) {
                stages_.push_back(
                    {level, chain.instancesBetween(level, chain.length()), RowReducer(setting.builder, level)});
            }
        }
        stages_.back().extremes = {Pair{1, 0}, Pair{1, 0}};
        for (std::size_t at = stages_.size() - 1; at-- > 0;) {
            prepare(stages_[at], stages_[at + 1], chain);
        }
    }

    Node resolve(const Number* vector) override {
        if (compiled_ == 0 && stages_.front().level == 0) {
            compileInOrder({vector[0], vector[1]});
        }
        return visit(0, {vector[0], vector[1]}).node;
    }

private:
    using Pair = std::array<Number, 2>;
    using Square = std::array<Pair, 2>;

    /// The features from one cut of two states to the next.
    struct Stage {
        int level;
        double suffixes;
        RowReducer reducer;
        std::vector<Square> matrices; ///< by instance of those features
        Square extremes{};            ///< the vectors of the two suffixes between which all others lie
        IntervalSet<Number> known[2]; ///< by whether the prefix's first entry is positive
        std::vector<Node> row;
    };

    /// A node, and two suffixes whose signs alone decide whether another prefix has that node too.
    struct Found {
        Node node;
        Square witnesses;
        std::array<bool, 2> nonNegative;
    };

    static Number dot(const Pair& a, const Pair& b) { return a[0] * b[0] + a[1] * b[1]; }
    static Pair times(const Square& matrix, const Pair& suffix) {
        return {dot(matrix[0], suffix), dot(matrix[1], suffix)};
    }

    static Pair advanced(const Pair& prefix, const Square& matrix) {
        return {dot(prefix, {matrix[0][0], matrix[1][0]}), dot(prefix, {matrix[0][1], matrix[1][1]})};
    }
    static Pair vectorOf(bool positive, const Number& ratio) { return positive ? Pair{1, -ratio} : Pair{-1, ratio}; }

    static void prepare(Stage& stage, const Stage& next, const Chain<Number>& chain) {
        const std::size_t below = chain.size(next.level);
        const auto block = chain.pullBack(stage.level, next.level, chain.identity(next.level));
        stage.matrices.resize(block.columns / below);
        stage.row.resize(stage.matrices.size());
        bool first = true;
        for (std::size_t instance = 0; instance < stage.matrices.size(); ++instance) {
            Square& matrix = stage.matrices[instance];
            for (std::size_t row = 0; row < chain.size(stage.level); ++row) {
                std::copy_n(block.row(row) + instance * below, below, matrix[row].begin());
            }
            for (const Pair& extreme : next.extremes) {
                const Pair suffix = times(matrix, extreme);
                const Number sum = suffix[0] + suffix[1];
                for (std::size_t side = 0; side < 2 && sum > 0; ++side) {
                    Pair& kept = stage.extremes[side];
                    if (first || suffix[side] * kept[1 - side] > kept[side] * suffix[1 - side]) {
                        kept = {suffix[0] / sum, suffix[1] / sum};
                    }
                }
                first = first && !(sum > 0);
            }
        }
    }

    /// The sorted ratios of unsettled prefixes, by whether their first entry is positive.
    using Ratios = std::array<std::vector<Number>, 2>;

    static void addIfUnsettled(const Stage& stage, const Pair& vector, Ratios& ratios) {
        const auto [least, most] = std::minmax({dot(vector, stage.extremes[0]), dot(vector, stage.extremes[1])});
        if (least < 0 && most > 0) {
            ratios[vector[0] > 0].push_back(-vector[1] / vector[0]);
        }
    }

    Ratios ratiosAfter(std::size_t at, const Ratios& ratios) const {
        Ratios next;
        for (const Square& matrix : stages_[at].matrices) {
            for (const bool positive : {false, true}) {
                for (const Number& ratio : ratios[positive]) {
                    addIfUnsettled(stages_[at + 1], advanced(vectorOf(positive, ratio), matrix), next);
                }
            }
            control_.check();
        }
        checkRange<Number>();
        for (std::vector<Number>& side : next) {
            // The parts come sorted, which suits a merge sort.
            std::ranges::stable_sort(side, [](const Number& a, const Number& b) { return a < b; });
            const auto alike = [](const Number& a, const Number& b) { return b <= a * (1 + 1e-13); };
            side.erase(std::unique(side.begin(), side.end(), alike), side.end());
            control_.check();
        }
        return next;
    }

    /// Only a matter of speed. Depth first, the searches jump about in millions of intervals and wait for memory.
    /// So list the prefixes down to the middle, where they come to outnumber the suffixes, and compile them from
    /// there upwards in the order of their ratios: every search then lands beside the one before.
    void compileInOrder(const Pair& start) {
        constexpr double mostListed = 0x1p22;
        std::vector<Ratios> lists(1);
        addIfUnsettled(stages_.front(), start, lists.front());
        for (std::size_t at = 0; at + 1 < stages_.size(); ++at) {
            const auto next =
                static_cast<double>((lists[at][0].size() + lists[at][1].size()) * stages_[at].matrices.size());
            if (next > std::min({2 * stages_[at + 1].suffixes, mostListed, mostNodes_})) {
                break;
            }
            control_.requireMemory(3 * next * sizeof(Number));
            lists.push_back(ratiosAfter(at, lists[at]));
        }
        double total = 0;
        double done = 0;
        for (const Ratios& ratios : lists) {
            total += static_cast<double>(ratios[0].size() + ratios[1].size());
        }
        for (; !lists.empty(); lists.pop_back()) {
            for (const bool positive : {false, true}) {
                for (const Number& ratio : lists.back()[positive]) {
                    visit(lists.size() - 1, vectorOf(positive, ratio));
                    if (static_cast<std::size_t>(++done) % 256 == 0) {
                        control_.report(done / total);
                    }
                }
            }
        }
    }

    Found visit(std::size_t at, const Pair& vector) {
        Stage& stage = stages_[at];
        const Number one = dot(vector, stage.extremes[0]);
        const Number other = dot(vector, stage.extremes[1]);
        if (one >= 0 && other >= 0) {
            return {nonNegativeSink_, stage.extremes, {true, true}};
        }
        if (one <= 0 && other <= 0) {
            return {1 - nonNegativeSink_, stage.extremes, {false, false}};
        }
        const bool positive = vector[0] > 0;
        const Number ratio = -vector[1] / vector[0];
        const Interval<Number>* known = stage.known[positive].find(ratio);
        const Interval<Number> interval = known != nullptr ? *known : compile(at, positive, ratio);
        return {interval.node,
                {Pair{interval.low, 1}, interval.high < 0 ? Pair{1, 0} : Pair{interval.high, 1}},
                {!positive, positive}};
    }

    Interval<Number> compile(std::size_t at, bool positive, const Number& ratio) {
        // A ratio that has left the range is never settled, and would run past the last stage.
        checkRange<Number>();
        Stage& stage = stages_[at];
        const Pair vector = vectorOf(positive, ratio);
        Interval<Number> interval;
        for (std::size_t instance = 0; instance < stage.matrices.size(); ++instance) {
            const Square& matrix = stage.matrices[instance];
            const Found found = visit(at + 1, advanced(vector, matrix));
            stage.row[instance] = found.node;
            // The side comes from the witness's sign, not from comparing with `ratio`, which rounding could fool.
            for (std::size_t end = 0; end < 2; ++end) {
                const Pair suffix = times(matrix, found.witnesses[end]);
                if (!(suffix[1] > 0)) {
                    continue;
                }
                const Number turn = suffix[0] / suffix[1];
                if (found.nonNegative[end] != positive) {
                    interval.low = std::max(interval.low, turn);
                } else if (interval.reaches(turn)) {
                    interval.high = turn;
                }
            }
        }
        interval.node = stage.reducer.reduce(stage.row);
        stage.known[positive].insert(interval, control_);
        if (++compiled_ % 64 == 0) {
            control_.check();
            if (static_cast<double>(compiled_) > mostNodes_) {
                throw LimitError(message("The diagram would not fit in memory."));
            }
        }
        return interval;
    }

    const Control& control_;
    Node nonNegativeSink_;
    double mostNodes_;
    std::size_t compiled_ = 0;
    std::vector<Stage> stages_;
};

} // namespace

template <typename Number>
std::unique_ptr<Tail<Number>> makeIntervalTail(const TailSetting<Number>& setting, double mostNodes) {
    return std::make_unique<IntervalTail<Number>>(setting, mostNodes);
}

template std::unique_ptr<Tail<double>> makeIntervalTail(const TailSetting<double>&, double);
template std::unique_ptr<Tail<Wide>> makeIntervalTail(const TailSetting<Wide>&, double);

} // namespace oddscope::compiler
