#include "core/search/climb.h"

namespace oddscope::search {
namespace {

/// Less than this is rounding, and no step up.
constexpr double leastGain = 1e-10;
/// How far an instance seems from winning where the challengers have a score of zero.
constexpr double farthest = 1e4;

double shortfallOf(double margin) {
    return std::clamp(10 * leastGain - margin, 0.0, farthest);
}

double shortfallOf(const Way& way, const Scorer::Scores& scores) {
    double sum = 0;
    for (const Duel& duel : way) {
        sum += shortfallOf(scores.marginIn(duel));
    }
    return sum;
}

double closestMargin(const Way& way, const Scorer::Scores& scores) {
    double closest = HUGE_VAL;
    for (const Duel& duel : way) {
        closest = std::min(closest, scores.marginIn(duel));
    }
    return closest;
}

} // namespace

std::vector<const Way*> Climber::nearestWays(const Instance& instance) const {
    std::vector<const Way*> ways;
    for (const Way& way : goal_.ways) {
        ways.push_back(&way);
    }
    if (ways.size() > 1) {
        const Scorer::Scores scores = scorer_.scores(instance, effort_);
        std::ranges::stable_sort(ways, std::greater(), [&](const Way* way) { return closestMargin(*way, scores); });
    }
    return ways;
}

// Each duel that is watched costs a backward pass, which is dear where variables are hidden.
std::vector<const Duel*> Climber::closestDuels(const Way& way, const Scorer::Scores& scores) const {
    const std::size_t mostWatched = model_.hasHiddenVariables() ? 4 : 24;
    std::vector<const Duel*> duels;
    for (const Duel& duel : way) {
        duels.push_back(&duel);
    }
    std::ranges::stable_sort(duels, {}, [&](const Duel* duel) { return scores.marginIn(*duel); });
    duels.resize(std::min(duels.size(), mostWatched));
    return duels;
}

// The moves to try together, the best first: all that cost nothing, or else enough to go half the way.
std::vector<Climber::Move> Climber::movesUp(const Way& way, const Region& region, const Instance& instance,
                                            const Scorer::Scores& scores) const {
    constexpr double nextToNothing = 1e-12;
    const std::vector<const Duel*> duels = closestDuels(way, scores);
    const auto margins = scorer_.marginsAfterOneChange(instance, duels, effort_);
    double shortfall = 0;
    for (const Duel* duel : duels) {
        shortfall += shortfallOf(scores.marginIn(*duel));
    }
    double cost = region.costOf(instance);
    const auto extraCost = [&](int feature, int state) {
        return region.costs(feature)[state] - region.costs(feature)[instance[feature]];
    };
    std::vector<Move> moves;
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        Move best;
        for (int state = 0; state < model_.stateCount(feature); ++state) {
            double gain = shortfall;
            for (const std::vector<double>& bySlot : margins) {
                gain -= shortfallOf(bySlot[model_.slot(feature, state)]);
            }
            const double worth = gain / std::max(extraCost(feature, state), nextToNothing);
            if (gain > leastGain && region.affords(cost + extraCost(feature, state)) && worth > best.worth) {
                best = {feature, state, worth, gain};
            }
        }
        if (best.worth > 0) {
            moves.push_back(best);
        }
    }
    std::ranges::stable_sort(moves, std::greater(), &Move::worth);
    double gained = 0;
    for (std::size_t count = 0; count < moves.size(); ++count) {
        const double extra = extraCost(moves[count].feature, moves[count].state);
        gained += moves[count].gain;
        cost += extra;
        if (count > 0 && extra > 0 && (gained > shortfall / 2 || !region.affords(cost))) {
            moves.resize(count);
        }
    }
    return moves;
}

std::optional<int> Climber::climb(const Way& way, const Region& region, Instance& instance) const {
    if (!region.affords(region.costOf(instance))) {
        return std::nullopt;
    }
    Scorer::Scores scores = scorer_.scores(instance, effort_);
    while (!goal_.accepts(scores.decision)) {
        // Changes that help alone may hinder together, so fewer and fewer are tried.
        std::vector<Move> moves = movesUp(way, region, instance, scores);
        for (; !moves.empty(); moves.resize(moves.size() / 2)) {
            Instance next = instance;
            for (const Move& move : moves) {
                next[move.feature] = move.state;
            }
            Scorer::Scores reached = scorer_.scores(next, effort_);
            if (goal_.accepts(reached.decision) ||
                shortfallOf(way, reached) < shortfallOf(way, scores) - leastGain / 2) {
                instance = std::move(next);
                scores = std::move(reached);
                break;
            }
        }
        if (moves.empty()) {
            return std::nullopt;
        }
    }
    return scores.decision;
}

// The moves to try together, the most harmless first: as many as seem to use up half of any margin.
std::vector<Climber::Move> Climber::movesBack(const Instance& instance, const Scorer::Scores& scores,
                                              const Instance& home, const Region& region) const {
    const Way& way =
        *std::ranges::max_element(goal_.ways, {}, [&](const Way& at) { return closestMargin(at, scores); });
    const std::vector<const Duel*> duels = closestDuels(way, scores);
    const auto margins = scorer_.marginsAfterOneChange(instance, duels, effort_);
    std::vector<Move> moves;
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        const int state = home[feature];
        if (state == unobserved || state == instance[feature] || !region.allows(feature, state)) {
            continue;
        }
        double danger = 0;
        for (const std::vector<double>& bySlot : margins) {
            const double margin = bySlot[model_.slot(feature, state)];
            danger += margin > 0 ? 1 / margin : HUGE_VAL;
        }
        if (danger < HUGE_VAL) {
            moves.push_back({feature, state, -danger});
        }
    }
    std::ranges::stable_sort(moves, std::greater(), &Move::worth);
    for (std::size_t duel = 0; duel < duels.size(); ++duel) {
        const double margin = scores.marginIn(*duels[duel]);
        double lost = 0;
        for (std::size_t count = 0; count < moves.size(); ++count) {
            lost += margin - margins[duel][model_.slot(moves[count].feature, moves[count].state)];
            if (count > 0 && lost > margin / 2) {
                moves.resize(count);
            }
        }
    }
    return moves;
}

DecidedInstance Climber::drawnBack(DecidedInstance found, const Instance& home, const Region& region) const {
    Instance reachable = home;
    Scorer::Scores scores = scorer_.scores(found.instance, effort_);
    while (true) {
        std::vector<Move> moves = movesBack(found.instance, scores, reachable, region);
        if (moves.empty()) {
            return found;
        }
        for (; !moves.empty(); moves.resize(moves.size() / 2)) {
            Instance next = found.instance;
            for (const Move& move : moves) {
                next[move.feature] = move.state;
            }
            if (Scorer::Scores reached = scorer_.scores(next, effort_); goal_.accepts(reached.decision)) {
                found = {std::move(next), reached.decision};
                scores = std::move(reached);
                break;
            }
            if (moves.size() == 1) { // a duel that was not watched forbids it
                reachable[moves.front().feature] = unobserved;
            }
        }
    }
}

} // namespace oddscope::search
