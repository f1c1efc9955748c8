#pragma once

#include "core/base/message.h"

#include <array>
#include <cstdint>
#include <optional>

namespace oddscope {

/// Propositions 1 and 2 and Table 1 of Bolt and Renooij (2014). They describe P(c | f) as a function of one entry x,
/// where the class variables are roots, f observes all the others and c names a state of every class variable.

/// The rows of Table 1.
enum class EntryKind : std::uint8_t {
    ObservedState, ///< a feature's entry for the state that f observes
    OtherState,    ///< a feature's entry for another state
    ClassPrior     ///< an entry of a root class variable
};

/// A cell of Table 1.
struct ClosedCase {
    EntryKind kind = EntryKind::ObservedState;
    /// Whether c agrees with the entry's class parents or, for a prior, with the entry's own state.
    bool compatible = true;

    bool operator==(const ClosedCase&) const = default;
};

/// Table 1, row by row.
inline constexpr std::array<ClosedCase, 6> closedCases = {{{EntryKind::ObservedState, true},
                                                           {EntryKind::ObservedState, false},
                                                           {EntryKind::OtherState, true},
                                                           {EntryKind::OtherState, false},
                                                           {EntryKind::ClassPrior, true},
                                                           {EntryKind::ClassPrior, false}}};

/// The three numbers that the closed forms depend on, all taken before the entry moves.
struct ClosedTerms {
    double x0 = 0.5; ///< the entry
    double p = 0.5;  ///< P(the entry's class parents | f), or P(the entry's own state | f) for a prior
    double q = 0.5;  ///< P(c | f)

    bool operator==(const ClosedTerms&) const = default;
};

/// Every value in Table 1 is q * posteriorFactor() / entryFactor().
/// x0, 1 - x0 or x0 (1 - x0).
double entryFactor(EntryKind kind, double x0);
/// 1 - p when compatible, otherwise p.
double posteriorFactor(ClosedCase form, double p);

/// f(x). Nothing where the form divides by zero: x makes f impossible, or entryFactor() is zero, in which case the
/// three terms do not determine the function.
std::optional<double> closedFunction(ClosedCase form, const ClosedTerms& terms, double x);
/// f'(x0), with its sign; nothing where entryFactor() is zero.
std::optional<double> closedDerivative(ClosedCase form, const ClosedTerms& terms);
/// The sensitivity value |f'(x0)|.
std::optional<double> closedValue(ClosedCase form, const ClosedTerms& terms);
/// Whether there is a value and it passes the level by more than rounding.
bool isAboveLevel(ClosedCase form, const ClosedTerms& terms, double level);

/// The largest feasible q: p when compatible, otherwise 1 - p. One-dimensional classifiers with two classes have this
/// q.
double largestFeasibleQ(ClosedCase form, double p);
/// Why no classifier has these terms; nothing when they are feasible, but for rounding.
std::optional<Message> whyInfeasible(ClosedCase form, const ClosedTerms& terms);

} // namespace oddscope
