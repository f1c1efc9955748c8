#include "core/search/verify/pair_climb.h"

namespace oddscope::search {
namespace {

/// Less than this is rounding, and no progress.
constexpr double leastProgress = 1e-10;
/// A margin counts as no wider than this, even where a score is zero.
constexpr double widestMargin = 1e3;
/// Odds that differ the wrong way are worse than any distance from the border.
constexpr double lossOfWrongShift = 1e5;

double bounded(double margin) {
    return std::clamp(margin, -widestMargin, widestMargin);
}

} // namespace

PairClimb::PairClimb(const ScoreModel& model, const Scorer& scorer, const std::vector<Link>& links, const Way& firstWay,
                     const Way& secondWay, Effort& effort)
    : model_(model), scorer_(scorer), links_(links), effort_(effort) {
    const std::array ways{&firstWay, &secondWay};
    for (const int side : {0, 1}) {
        for (const Duel& duel : *ways[side]) {
            const bool isAgainstOther = duel.holders == ways[1 - side]->front().challengers;
            duels_[side].insert(isAgainstOther ? duels_[side].begin() : duels_[side].end(), &duel);
        }
    }
}

// Each duel that is watched costs a backward pass, which is dear where variables are hidden.
PairClimb::Watched PairClimb::watchedFor(const Pair& pair) const {
    const std::size_t mostWatched = model_.hasHiddenVariables() ? 3 : 6;
    Watched watched = duels_;
    for (const int side : {0, 1}) {
        std::ranges::stable_sort(watched[side].begin() + 1, watched[side].end(), {},
                                 [&](const Duel* duel) { return pair[side].scores.marginIn(*duel); });
        watched[side].resize(std::min(watched[side].size(), mostWatched));
    }
    return watched;
}

template <typename MarginOf>
double PairClimb::lossOf(const Watched& watched, const MarginOf& marginOf) {
    double loss = 0;
    for (const int side : {0, 1}) {
        for (std::size_t duel = 0; duel < watched[side].size(); ++duel) {
            loss += std::max(0.0, 10 * leastProgress - bounded(marginOf(side, duel)));
        }
    }
    const double shift = bounded(marginOf(0, 0)) + bounded(marginOf(1, 0));
    return shift > leastProgress ? loss : loss + lossOfWrongShift * (1 - shift);
}

double PairClimb::lossOf(const Watched& watched, const Pair& pair) {
    return lossOf(watched,
                  [&](int side, std::size_t duel) { return pair[side].scores.marginIn(*watched[side][duel]); });
}

double PairClimb::imbalanceOf(const Watched& watched, const Pair& pair) {
    return bounded(pair[0].scores.marginIn(*watched[0][0])) - bounded(pair[1].scores.marginIn(*watched[1][0]));
}

std::vector<PairClimb::Move> PairClimb::movesFrom(const Pair& pair, const Watched& watched) const {
    constexpr double costOfMove = 120;
    const std::array margins{scorer_.marginsAfterOneChange(pair[0].instance, watched[0], effort_),
                             scorer_.marginsAfterOneChange(pair[1].instance, watched[1], effort_)};
    const double imbalance = imbalanceOf(watched, pair);
    std::vector<Move> moves;
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        for (int first = 0; first < model_.stateCount(feature); ++first) {
            for (int second = 0; second < model_.stateCount(feature); ++second) {
                if (!allows(links_[feature], first, second) ||
                    (first == pair[0].instance[feature] && second == pair[1].instance[feature])) {
                    continue;
                }
                Move& move = moves.emplace_back(Move{feature, {first, second}});
                const auto marginOf = [&](int side, std::size_t duel) {
                    return margins[side][duel][model_.slot(feature, move.states[side])];
                };
                move.loss = lossOf(watched, marginOf);
                move.tilt = bounded(marginOf(0, 0)) - bounded(marginOf(1, 0)) - imbalance;
            }
        }
    }
    effort_.spend(costOfMove * static_cast<double>(moves.size()));
    std::ranges::sort(moves, {}, [](const Move& move) { return std::tie(move.loss, move.feature, move.states); });
    return moves;
}

std::vector<PairClimb::Move> PairClimb::balancingMoves(std::vector<Move> moves, double imbalance) {
    std::erase_if(moves, [](const Move& move) { return move.loss >= lossOfWrongShift; });
    std::ranges::stable_sort(moves, {}, &Move::tilt);
    std::vector<Move> best;
    double least = std::abs(imbalance);
    for (std::size_t low = 0, high = moves.size(); low + 1 < high;) {
        const double left = imbalance + moves[low].tilt + moves[high - 1].tilt;
        if (std::abs(left) < least && moves[low].feature != moves[high - 1].feature) {
            least = std::abs(left);
            best = {moves[low], moves[high - 1]};
        }
        left < 0 ? ++low : --high;
    }
    return best;
}

bool PairClimb::tryMoves(Pair& pair, const Watched& watched, std::span<const Move> moves) const {
    Pair next = pair;
    for (const int side : {0, 1}) {
        for (const Move& move : moves) {
            next[side].instance[move.feature] = move.states[side];
        }
        next[side].scores = scorer_.scores(next[side].instance, effort_);
    }
    if (!isDrop(next[0].scores.decision, next[1].scores.decision) &&
        lossOf(watched, next) > lossOf(watched, pair) - leastProgress) {
        return false;
    }
    pair = std::move(next);
    return true;
}

std::optional<InstancePair> PairClimb::run(const Instance& start) const {
    const Side side{start, scorer_.scores(start, effort_)};
    Pair pair{side, side};
    // The watched duels change on the way, so the steps could go round in a circle.
    for (int steps = model_.slotCount(); !isDrop(pair[0].scores.decision, pair[1].scores.decision); --steps) {
        const Watched watched = watchedFor(pair);
        const std::vector<Move> moves = movesFrom(pair, watched);
        if (moves.empty() || steps == 0) {
            return std::nullopt;
        }
        if (!tryMoves(pair, watched, std::span(moves).first(1)) &&
            !tryMoves(pair, watched, balancingMoves(moves, imbalanceOf(watched, pair)))) {
            return std::nullopt;
        }
    }
    return InstancePair{std::move(pair[0].instance), std::move(pair[1].instance), pair[0].scores.decision,
                        pair[1].scores.decision};
}

} // namespace oddscope::search
