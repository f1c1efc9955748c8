#pragma once

#include "core/inference/query.h"

#include <array>

namespace oddscope {

/// A probability as one table entry x moves from 0 to 1, with the rest of its row following: always a straight line.
struct ProbabilityLine {
    Scaled atZero;
    Scaled atOne;

    Scaled at(double x) const { return atZero * (1 - x) + atOne * x; }
};

/// The line of each entry of a table, in the table's order, from the derivatives of a probability by those entries.
/// Nothing is subtracted, so an end is zero exactly where the event becomes impossible. No derivatives give no lines.
std::vector<ProbabilityLine> linesOfTable(const Variable& variable, std::span<const Scaled> derivatives);

/// A value of an entry as own / (own + rest), which stays precise next to 1 as well as next to 0.
struct Odds {
    Scaled own;
    Scaled rest;

    double value() const { return own.isZero() ? 0 : (own / (own + rest)).toDouble(); }
    double log() const { return own.isZero() ? own.log() : own.log() - rest.log(); }
};

/// A posterior as a function of one entry: f(x) = (ax + b) / (cx + d).
struct SensitivityFunction {
    ProbabilityLine target; ///< P(target, evidence)
    ProbabilityLine others; ///< P(not target, evidence); kept apart so that a posterior near 1 keeps its precision

    /// Nothing where x makes the evidence impossible.
    std::optional<double> at(double x) const;
    /// f' at the x where P(evidence) is `evidence`, which says more than x does about an entry that rounds to 1.
    /// Exactly 0 for a function that is constant but for rounding.
    double slope(const Scaled& evidence) const;
    /// a, b, c and d, scaled so that the denominator's largest value is 1.
    std::array<double, 4> coefficients() const;
    /// The x where f meets `level`, which must lie between f(0) and f(1).
    double solve(double level) const;
    /// The same x as odds.
    Odds oddsWhere(double level) const;
};

} // namespace oddscope
