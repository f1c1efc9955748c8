#include "core/compile/blocks/intervals.h"

#include <algorithm>
#include <limits>

namespace oddscope {
namespace {

bool isInfinite(const Scaled& ratio) {
    return !(ratio < infiniteRatio());
}

Scaled inverse(const Scaled& ratio) {
    return isInfinite(ratio) ? Scaled() : ratioOf(1, ratio);
}

} // namespace

const Scaled& infiniteRatio() {
    static const Scaled huge = [] {
        Scaled power = 2;
        for (int squarings = 0; squarings < 60; ++squarings) {
            power = power * power;
        }
        return power;
    }();
    return huge;
}

Scaled ratioOf(const Scaled& numerator, const Scaled& denominator) {
    return denominator.isZero() ? infiniteRatio() : numerator / denominator;
}

double ratioToDouble(const Scaled& ratio) {
    return isInfinite(ratio) ? std::numeric_limits<double>::infinity() : ratio.toDouble();
}

LinearRule::Stance LinearRule::stanceOf(const Masses& masses) const {
    const auto favouredState = static_cast<std::size_t>(rule_.balance().favouredState);
    const Scaled weightFor = rule_.balance().weightFor;
    const Scaled weightAgainst = rule_.balance().weightAgainst;
    Stance stance;
    std::array<Scaled, 2> strengths;
    for (std::size_t state = 0; state < 2; ++state) {
        const Scaled own = masses.at(favouredState, state);
        Scaled others;
        for (std::size_t row = 0; row < static_cast<std::size_t>(rule_.classStateCount()); ++row) {
            others += row == favouredState ? Scaled() : masses.at(row, state);
        }
        if (!own.isZero() || !others.isZero()) {
            stance.pulls[state] = own * weightFor < others * weightAgainst ? Pull::Against : Pull::For;
            strengths[state] = (own * weightFor).distanceTo(others * weightAgainst);
        }
    }
    for (const int sign : {0, 1}) {
        if (stance.pulls[sign] == Pull::For && stance.pulls[1 - sign] == Pull::Against) {
            stance.sign = sign;
            stance.coefficient = strengths[sign] / strengths[1 - sign];
        }
    }
    return stance;
}

void Margins::add(int decision, Scaled underFirst, Scaled underSecond) {
    const Scaled ratio = ratioOf(underSecond, underFirst);
    Range& range = ranges_[decision];
    range.least = std::min(range.least, ratio);
    range.greatest = std::max(range.greatest, ratio);
}

void Margins::add(const Margins& later, const Route& route) {
    for (const int decision : {0, 1}) {
        if (!later.has(decision)) {
            continue;
        }
        const Range& range = later.ranges_[decision];
        for (const Scaled& ratio : {range.least, range.greatest}) {
            if (isInfinite(ratio)) {
                add(decision, route[0][1], route[1][1]);
            } else {
                add(decision, route[0][0] + route[0][1] * ratio, route[1][0] + route[1][1] * ratio);
            }
        }
    }
}

Interval Margins::interval(const LinearRule::Stance& stance, int favoured) const {
    if (!stance.sign) {
        return {};
    }
    const Range& winners = ranges_[favoured];
    const Range& losers = ranges_[1 - favoured];
    return *stance.sign == 0 ? Interval{winners.greatest, losers.least}
                             : Interval{inverse(winners.least), inverse(losers.greatest)};
}

std::size_t IntervalCache::shelfOf(const LinearRule::Stance& stance) {
    return 3 * static_cast<std::size_t>(stance.pulls[0]) + static_cast<std::size_t>(stance.pulls[1]);
}

const IntervalCache::Entry* IntervalCache::find(const LinearRule::Stance& stance) const {
    const auto& shelf = shelves_[shelfOf(stance)];
    const auto after = shelf.upper_bound(stance.coefficient);
    if (after == shelf.begin()) {
        return nullptr;
    }
    const auto& [end, entry] = std::prev(after)->second;
    return stance.coefficient < end ? &entry : nullptr;
}

void IntervalCache::store(const LinearRule::Stance& stance, const Interval& interval, const Entry& entry) {
    shelves_[shelfOf(stance)].try_emplace(interval.from, interval.to, entry);
}

} // namespace oddscope
