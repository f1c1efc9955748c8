#include "core/base/error.h"
#include "core/compile/rows.h"
#include "core/compile/sweep/tail.h"

#include <array>

namespace oddscope::compiler {
namespace {

/// A prefix with the vector (a, b) of mixed signs has the ratio -b / a.
template <typename Number>
struct Interval {
    Number low = 0;
    Number high = -1; ///< negative for no limit
    Node node = 0;

    bool reaches(const Number& ratio) const { return high < 0 || ratio <= high; }
};

/// Sorted in short runs. With millions of intervals a search waits mostly for memory, so the runs lie in one block
/// and are scanned whole, which lets the processor fetch all of a run at once.
template <typename Number>
class IntervalSet {
public:
    const Interval<Number>* find(const Number& ratio) const {
        const Run& run = runs_[runAt_[rankOf(ratio)]];
        const std::size_t below = run.countUpTo(ratio);
        return below > 0 && run.intervals[below - 1].reaches(ratio) ? &run.intervals[below - 1] : nullptr;
    }

    void insert(const Interval<Number>& interval, const Control& control) {
        const std::size_t rank = rankOf(interval.low);
        Run& run = runs_[runAt_[rank]];
        Interval<Number>* place = run.intervals + run.countUpTo(interval.low);
        std::copy_backward(place, run.intervals + run.size, run.intervals + run.size + 1);
        *place = interval;
        if (++run.size < longestRun) {
            return;
        }
        Run upper{run.size = longestRun / 2};
        std::copy_n(run.intervals + run.size, upper.size, upper.intervals);
        starts_.insert(starts_.begin() + rank + 1, upper.intervals[0].low);
        runAt_.insert(runAt_.begin() + rank + 1, static_cast<std::uint32_t>(runs_.size()));
        if (runs_.size() == runs_.capacity()) {
            control.requireMemory(2.0 * static_cast<double>(runs_.size() * sizeof(Run)));
        }
        runs_.push_back(upper);
    }

private:
    static constexpr std::size_t longestRun = 32;

    struct Run {
        std::size_t size = 0;
        Interval<Number> intervals[longestRun];

        std::size_t countUpTo(const Number& ratio) const {
            return std::count_if(intervals, intervals + size,
                                 [&](const Interval<Number>& at) { return at.low <= ratio; });
        }
    };

    /// A binary search without branches, which would be guessed wrong half the time.
    std::size_t rankOf(const Number& ratio) const {
        std::size_t first = 0;
        for (std::size_t size = starts_.size(); size > 1; size -= size / 2) {
            first += size / 2 * static_cast<std::size_t>(starts_[first + size / 2] <= ratio);
        }
        return first;
    }

    Buffer<Run> runs_{Run()};
    std::vector<Number> starts_{Number(0)}; ///< by rank
    std::vector<std::uint32_t> runAt_{0};   ///< by rank
};

template <typename Number>
class IntervalTail final : public Tail<Number> {
public:
    IntervalTail(const TailSetting<Number>& setting, double mostNodes)
        : control_(setting.control), nonNegativeSink_(setting.nonNegativeDecision), mostNodes_(mostNodes) {
        const Chain<Number>& chain = setting.chain;
        for (int level = setting.level; level <= chain.length(); ++level) {
            if (chain.size(level) <= 2) {
                stages_.push_back({level, RowReducer(setting.builder, level)});
            }
        }
        stages_.back().extremes = {Pair{1, 0}, Pair{1, 0}};
        for (std::size_t at = stages_.size() - 1; at-- > 0;) {
            prepare(stages_[at], stages_[at + 1], chain);
        }
    }

    Node resolve(const Number* vector) override { return visit(0, {vector[0], vector[1]}).node; }

private:
    using Pair = std::array<Number, 2>;
    using Square = std::array<Pair, 2>;

    /// The features from one cut of two states to the next.
    struct Stage {
        int level;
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
        const Pair vector = positive ? Pair{1, -ratio} : Pair{-1, ratio};
        Interval<Number> interval;
        for (std::size_t instance = 0; instance < stage.matrices.size(); ++instance) {
            const Square& matrix = stage.matrices[instance];
            const Found found =
                visit(at + 1, {dot(vector, {matrix[0][0], matrix[1][0]}), dot(vector, {matrix[0][1], matrix[1][1]})});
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
