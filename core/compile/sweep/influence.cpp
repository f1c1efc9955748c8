#include "core/base/control.h"
#include "core/base/random.h"
#include "core/compile/sweep/chain.h"
#include "core/compile/sweep/estimate.h"

#include <numeric>

namespace oddscope::compiler {
namespace {

/// One random possible instance with what it takes to rescore it after any single change: the vectors of each
/// prefix followed by each state, and of each suffix. Under the sign rule a prefix has a vector for either side.
class Probe {
public:
    Probe(const Chain<double>& chain, std::size_t classes)
        : chain_(chain), classes_(classes), sides_(classes == 2 ? 2 : 1) {
        for (int level = 0; level < chain.length(); ++level) {
            prefixes_.emplace_back(sides_, chain.roomFor(level));
        }
    }

    void addInfluence(Random& random, std::vector<double>& byLevel) {
        const std::vector<std::size_t> states = drawInstance(random);
        Chain<double>::Matrix suffix = chain_.emptySuffix();
        for (int level = static_cast<int>(states.size()) - 1; level >= 0; --level) {
            const std::vector<double> own = scores(level, states[level], suffix);
            std::vector<std::size_t> ranking(classes_);
            std::iota(ranking.begin(), ranking.end(), 0);
            std::ranges::partial_sort(ranking, ranking.begin() + 2, std::greater(),
                                      [&](std::size_t c) { return own[c]; });
            const std::size_t stateCount = chain_.step(level).states;
            for (std::size_t state = 0; state < stateCount; ++state) {
                const std::vector<double> other = scores(level, state, suffix);
                if (state != states[level] && *std::ranges::max_element(other) > 0) {
                    byLevel[level] +=
                        std::abs(logOdds(other, ranking) - logOdds(own, ranking)) / static_cast<double>(stateCount - 1);
                }
            }
            const Chain<double>::Matrix pulled = chain_.pullBack(level, suffix);
            suffix.entries.resize(chain_.size(level));
            for (std::size_t row = 0; row < suffix.entries.size(); ++row) {
                suffix.entries[row] = pulled.row(row)[states[level]];
            }
        }
    }

private:
    static double logOdds(const std::vector<double>& scores, const std::vector<std::size_t>& ranking) {
        const double floor = 1e-12 * *std::ranges::max_element(scores) + 1e-300;
        return std::log((scores[ranking[0]] + floor) / (scores[ranking[1]] + floor));
    }

    const double* vectorOf(int level, std::size_t side, std::size_t state) const {
        return prefixes_[level][side].vectors.data() + state * chain_.step(level).width;
    }

    std::vector<std::size_t> drawInstance(Random& random) {
        std::vector<Buffer<double>> starts(sides_, chain_.start());
        for (std::size_t side = 0; side < sides_; ++side) {
            for (double& weight : starts[side]) {
                weight = std::max(0.0, side == 0 ? weight : -weight);
            }
        }
        std::vector<std::size_t> states;
        for (int level = 0; level < chain_.length(); ++level) {
            std::vector<double> possible(chain_.step(level).states);
            for (std::size_t side = 0; side < sides_; ++side) {
                chain_.advance(level, level == 0 ? starts[side].data() : vectorOf(level - 1, side, states.back()),
                               prefixes_[level][side]);
                for (std::size_t state = 0; state < possible.size(); ++state) {
                    possible[state] = prefixes_[level][side].signs[state] != 0 ? 1 : possible[state];
                }
            }
            states.push_back(random.weighted(possible));
        }
        return states;
    }

    std::vector<double> scores(int level, std::size_t state, const Chain<double>::Matrix& suffix) const {
        std::vector<double> byClass(classes_);
        const std::size_t period = classes_ / sides_;
        for (std::size_t side = 0; side < sides_; ++side) {
            const double* prefix = vectorOf(level, side, state);
            for (std::size_t first = 0; first < suffix.entries.size(); first += period) {
                for (std::size_t at = 0; at < period; ++at) {
                    byClass[side + at] += prefix[first + at] * suffix.entries[first + at];
                }
            }
        }
        return byClass;
    }

    const Chain<double>& chain_;
    std::size_t classes_;
    std::size_t sides_;
    std::vector<std::vector<Chain<double>::Children>> prefixes_; ///< by level and side
};

} // namespace

std::vector<double> measureInfluence(const Problem& problem, const Numbers<double>& numbers, const ChainShape& shape,
                                     const Control& control) {
    constexpr int probes = 24;
    const Chain<double> chain(problem, numbers, shape, control);
    Probe probe(chain, problem.bySign ? 2 : problem.scoreCount());
    Random random(1);
    std::vector<double> byLevel(chain.length());
    for (int count = 0; count < probes; ++count) {
        probe.addInfluence(random, byLevel);
        control.check();
    }
    std::vector<double> byFeature(byLevel.size());
    for (std::size_t level = 0; level < byLevel.size(); ++level) {
        byFeature[shape.order[level]] = std::isfinite(byLevel[level]) ? byLevel[level] / probes : 1;
    }
    return byFeature;
}

} // namespace oddscope::compiler
