#include "core/base/error.h"
#include "core/compile/rows.h"
#include "core/compile/sweep/interval_set.h"
#include "core/compile/sweep/pair_stage.h"
#include "core/compile/sweep/tail.h"

namespace oddscope::compiler {
namespace {

template <typename Number>
class IntervalTail final : public Tail<Number> {
public:
    IntervalTail(const TailSetting<Number>& setting, double mostNodes)
        : control_(setting.control), nonNegativeSink_(setting.nonNegativeDecision), mostNodes_(mostNodes) {
        for (PairStage<Number>& stage : pairStages(setting.chain, setting.level)) {
            const int level = stage.level;
            std::vector<Node> row(stage.matrices.size());
            stages_.push_back({std::move(stage), RowReducer(setting.builder, level), std::move(row)});
        }
    }

    Node resolve(const Number* vector) override { return visit(0, {vector[0], vector[1]}).node; }

private:
    struct Stage : PairStage<Number> {
        RowReducer reducer;
        std::vector<Node> row;
        IntervalSet<Number> known[2]; ///< by whether the prefix's first entry is positive
    };
    using Pair = PairStage<Number>::Pair;
    using Square = PairStage<Number>::Square;

    /// A node, and two suffixes whose signs alone decide whether another prefix has that node too.
    struct Found {
        Node node;
        Square witnesses;
        std::array<bool, 2> nonNegative;
    };

    Found visit(std::size_t at, const Pair& vector) {
        Stage& stage = stages_[at];
        if (const std::optional<bool> sign = stage.settledSign(vector)) {
            return {*sign ? nonNegativeSink_ : 1 - nonNegativeSink_, stage.extremes, {*sign, *sign}};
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
            const Found found = visit(at + 1, Stage::advanced(vector, matrix));
            stage.row[instance] = found.node;
            // The side comes from the witness's sign, not from comparing with `ratio`, which rounding could fool.
            for (std::size_t end = 0; end < 2; ++end) {
                const Pair suffix = Stage::pulledBack(matrix, found.witnesses[end]);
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
