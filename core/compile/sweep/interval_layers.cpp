#include "core/compile/sweep/interval_layers.h"

#include "core/base/workers.h"
#include "core/compile/rows.h"
#include "core/compile/sweep/pair_stage.h"
#include "core/diagram/work_budget.h"

#include <algorithm>

namespace oddscope::compiler {
namespace {

/// Ratios that differ by a few roundings count as one. Over all stages that moves a score by at most an eighth of the
/// tolerance for ties.
constexpr double alikeRatios = 1e-15;
constexpr std::size_t mostLayeredStages = 128;

/// Appends the runs from `first` up to `last`, merged. But for rounding, `addRun` appends a rising or a falling one.
template <typename List, typename AddRun>
void addMergedRuns(List& list, std::size_t first, std::size_t last, const AddRun& addRun, const Control& control) {
    const auto begin = std::ssize(list);
    if (last - first > 1) {
        addMergedRuns(list, first, (first + last) / 2, addRun, control);
        const auto middle = std::ssize(list);
        addMergedRuns(list, (first + last) / 2, last, addRun, control);
        std::inplace_merge(list.begin() + begin, list.begin() + middle, list.end());
    } else if (addRun(first); std::ssize(list) > begin) {
        if (list.back() < list[begin]) {
            std::reverse(list.begin() + begin, list.end());
        }
        if (!std::is_sorted(list.begin() + begin, list.end())) {
            std::stable_sort(list.begin() + begin, list.end());
        }
    }
    control.check();
}

/// The prefixes are listed from the top and the suffixes from the bottom, until the two meet. From there on down, one
/// prefix stands for all that no suffix tells apart. Then the nodes are made from the bottom up.
template <typename Number>
class IntervalLayers {
public:
    IntervalLayers(const TailSetting<Number>& setting, double mostListed)
        : setting_(setting), control_(setting.control), mostListed_(mostListed), stages_(pairStages(setting.chain, 0)),
          turns_(stages_.size()), firstWithTurns_(stages_.size() - 1) {}

    std::optional<Node> compile(Workers& workers) {
        const Pair start{setting_.chain.start()[0], setting_.chain.start()[1]};
        if (const std::optional<bool> sign = stages_.front().settledSign(start)) {
            return sinkOf(*sign);
        }
        prefixes_ = {keyOf(start)};
        while (edges_.size() + 1 < stages_.size() && !prefixes_.empty()) {
            if (stages_.size() > mostLayeredStages || !step(workers)) {
                return std::nullopt;
            }
        }
        return build();
    }

private:
    using Stage = PairStage<Number>;
    using Pair = Stage::Pair;

    /// An unsettled prefix (a, b) has mixed signs. Its key is its ratio -b / a, with the sign of a.
    static Number keyOf(const Pair& prefix) { return -prefix[1] / (prefix[0] > 0 ? prefix[0] : -prefix[0]); }
    static Pair prefixOf(const Number& key) { return {Number(key > 0 ? 1 : -1), -key}; }
    Node sinkOf(bool nonNegative) const { return setting_.nonNegativeDecision ^ (nonNegative ? 0 : 1); }

    /// An edge holds a sink, or this much more than the number of a prefix of the next stage.
    static constexpr Node sinks = 2;

    struct Arrival {
        Number key;
        std::uint32_t edge;

        bool operator<(const Arrival& other) const { return key < other.key; }
    };

    /// Extends the shorter list, or both at once if they are about as long. False if there is no room.
    bool step(Workers& workers) {
        const std::size_t at = edges_.size();
        const auto ahead = static_cast<double>(prefixes_.size() * stages_[at].matrices.size());
        const double behind = firstWithTurns_ > at + 1
                                  ? static_cast<double>((turns_[firstWithTurns_].size() + 1) *
                                                        stages_[firstWithTurns_ - 1].matrices.size())
                                  : HUGE_VAL;
        const bool goesUp = behind <= ahead;
        const bool goesDown = !goesUp || (2 * behind > ahead && firstWithTurns_ > at + 2);
        if ((goesDown ? ahead : behind) > mostListed_) {
            return false;
        }
        control_.requireMemory(3 * (goesDown ? ahead : behind) * sizeof(Arrival));
        const bool nextHasTurns = firstWithTurns_ <= at + 1;
        workers.run(goesUp && goesDown ? 2 : 1, [&](std::size_t task, int /*worker*/) {
            if (goesDown && task == 0) {
                extendPrefixes(nextHasTurns);
            } else {
                extendSuffixes();
            }
            checkRange<Number>();
        });
        control_.report(0.5 * static_cast<double>(at) / static_cast<double>(stages_.size()));
        return true;
    }

    void extendSuffixes() {
        const Buffer<Number>& below = turns_[firstWithTurns_];
        const Stage& stage = stages_[--firstWithTurns_];
        Buffer<Number>& turns = turns_[firstWithTurns_];
        turns.reserve((below.size() + 1) * stage.matrices.size());
        const bool belowHasEndless = std::exchange(hasEndlessTurn_, false);
        const auto add = [&](const Pair& suffix) {
            if (suffix[1] > 0) {
                turns.push_back(suffix[0] / suffix[1]);
            } else if (suffix[0] > 0) {
                hasEndlessTurn_ = true;
            }
        };
        const auto addRun = [&](std::size_t instance) {
            for (const Number& turn : below) {
                add(Stage::pulledBack(stage.matrices[instance], {turn, 1}));
            }
            if (belowHasEndless) {
                add(Stage::pulledBack(stage.matrices[instance], {1, 0}));
            }
            checkRange<Number>();
        };
        addMergedRuns(turns, 0, stage.matrices.size(), addRun, control_);
        const auto alike = [](const Number& a, const Number& b) { return b <= a * (1 + alikeRatios); };
        turns.erase(std::unique(turns.begin(), turns.end(), alike), turns.end());
    }

    /// Where the unsettled edges of the next stage to be listed arrive, in order. The others get their sinks.
    Buffer<Arrival> arrivals(Buffer<Node>& edges) const {
        const Stage& stage = stages_[edges_.size()];
        const Stage& next = stages_[edges_.size() + 1];
        const std::size_t width = stage.matrices.size();
        const auto negatives = static_cast<std::size_t>(
            std::ranges::partition_point(prefixes_, [](const Number& key) { return key < 0; }) - prefixes_.begin());
        Buffer<Arrival> list;
        list.reserve(edges.size());
        const auto addRun = [&](std::size_t run) {
            const std::size_t instance = run % width;
            const std::size_t end = run < width ? negatives : prefixes_.size();
            for (std::size_t prefix = run < width ? 0 : negatives; prefix < end; ++prefix) {
                const Pair vector = Stage::advanced(prefixOf(prefixes_[prefix]), stage.matrices[instance]);
                const auto edge = static_cast<std::uint32_t>(prefix * width + instance);
                if (const std::optional<bool> sign = next.settledSign(vector)) {
                    edges[edge] = sinkOf(*sign);
                } else {
                    list.push_back({keyOf(vector), edge});
                }
            }
            checkRange<Number>();
        };
        addMergedRuns(list, 0, 2 * width, addRun, control_);
        return list;
    }

    void extendPrefixes(bool nextHasTurns) {
        Buffer<Node> edges(prefixes_.size() * stages_[edges_.size()].matrices.size());
        const Buffer<Arrival> list = arrivals(edges);
        const Buffer<Number> turns = nextHasTurns ? std::move(turns_[edges_.size() + 1]) : Buffer<Number>();
        // The keys at which the node changes are the turns negated, zero, and the turns.
        const std::size_t zero = turns.size();
        const auto border = [&](std::size_t at) {
            return at < zero ? -turns[zero - 1 - at] : at == zero ? Number(0) : turns[at - zero - 1];
        };
        std::size_t passed = 0;
        prefixes_.clear();
        for (const Arrival& arrival : list) {
            bool isNew = prefixes_.empty();
            for (; passed <= 2 * zero && border(passed) < arrival.key; ++passed) {
                isNew = true;
            }
            if (isNew || (!nextHasTurns &&
                          arrival.key > prefixes_.back() * (arrival.key > 0 ? 1 + alikeRatios : 1 - alikeRatios))) {
                prefixes_.push_back(arrival.key);
            }
            edges[arrival.edge] = sinks + static_cast<Node>(prefixes_.size() - 1);
        }
        edges_.push_back(std::move(edges));
    }

    Node build() {
        prefixes_ = Buffer<Number>();
        Buffer<Node> below{0, 1};
        for (; !edges_.empty(); edges_.pop_back()) {
            const Stage& stage = stages_[edges_.size() - 1];
            const std::size_t width = stage.matrices.size();
            RowReducer reducer(setting_.builder, stage.level);
            Buffer<Node>& edges = edges_.back();
            for (Node& edge : edges) {
                edge = below[edge];
            }
            below.resize(sinks);
            std::vector<Node> row(width);
            for (auto first = edges.begin(); first != edges.end(); first += std::ssize(row)) {
                // Prefixes with one node are neighbours.
                const bool repeats = first != edges.begin() && std::equal(first - std::ssize(row), first, first);
                std::copy_n(first, width, row.begin());
                below.push_back(repeats ? below.back() : reducer.reduce(row));
                if (below.size() % nodesPerCheck == 0) {
                    control_.check();
                }
            }
            control_.report(1 - 0.5 * static_cast<double>(edges_.size()) / static_cast<double>(stages_.size()));
        }
        return below.back();
    }

    const TailSetting<Number>& setting_;
    const Control& control_;
    double mostListed_;
    std::vector<Stage> stages_;
    Buffer<Number> prefixes_;         ///< the sorted keys of the first stage that has no edges yet
    std::vector<Buffer<Node>> edges_; ///< by stage, prefix and instance
    /// By stage, sorted: for each suffix (a, b) the ratio a / b, at which a prefix's score turns its sign.
    std::vector<Buffer<Number>> turns_;
    std::size_t firstWithTurns_;
    bool hasEndlessTurn_ = true; ///< whether that stage has a suffix with b = 0
};

} // namespace

template <typename Number>
std::optional<Node> compileIntervalLayers(const TailSetting<Number>& setting, double mostListed, Workers& workers) {
    return IntervalLayers<Number>(setting, mostListed).compile(workers);
}

template std::optional<Node> compileIntervalLayers(const TailSetting<double>&, double, Workers&);
template std::optional<Node> compileIntervalLayers(const TailSetting<Wide>&, double, Workers&);

} // namespace oddscope::compiler
