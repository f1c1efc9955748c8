#include "core/sensitivity/closed_forms.h"

#include <cmath>

namespace oddscope {
namespace {

constexpr double roundingSlack = 1e-9;

/// How the probability of f changes when the entry moves to x, both scaled by entryFactor().
struct Weights {
    double matching; ///< for the class states that agree with the entry
    double others;
};

Weights weightsAt(EntryKind kind, double x0, double x) {
    switch (kind) {
    case EntryKind::ObservedState:
        return {x, x0};
    case EntryKind::OtherState:
        return {1 - x, 1 - x0};
    case EntryKind::ClassPrior:
        break;
    }
    return {x * (1 - x0), (1 - x) * x0};
}

bool isProbability(double value) {
    return value >= -roundingSlack && value <= 1 + roundingSlack;
}

} // namespace

double entryFactor(EntryKind kind, double x0) {
    return weightsAt(kind, x0, x0).matching;
}

double posteriorFactor(ClosedCase form, double p) {
    return form.compatible ? 1 - p : p;
}

std::optional<double> closedFunction(ClosedCase form, const ClosedTerms& terms, double x) {
    const Weights weights = weightsAt(form.kind, terms.x0, x);
    const double denominator = weights.matching * terms.p + weights.others * (1 - terms.p);
    if (entryFactor(form.kind, terms.x0) <= 0 || denominator <= 0) {
        return std::nullopt;
    }
    return (form.compatible ? weights.matching : weights.others) * terms.q / denominator;
}

std::optional<double> closedDerivative(ClosedCase form, const ClosedTerms& terms) {
    const double divisor = entryFactor(form.kind, terms.x0);
    if (divisor <= 0) {
        return std::nullopt;
    }
    const double value = terms.q * posteriorFactor(form, terms.p) / divisor;
    const bool rises = form.compatible != (form.kind == EntryKind::OtherState);
    return rises ? value : -value;
}

std::optional<double> closedValue(ClosedCase form, const ClosedTerms& terms) {
    const auto derivative = closedDerivative(form, terms);
    return derivative ? std::optional(std::abs(*derivative)) : std::nullopt;
}

bool isAboveLevel(ClosedCase form, const ClosedTerms& terms, double level) {
    return closedValue(form, terms).value_or(0) > level * (1 + roundingSlack);
}

double largestFeasibleQ(ClosedCase form, double p) {
    return form.compatible ? p : 1 - p;
}

std::optional<Message> whyInfeasible(ClosedCase form, const ClosedTerms& terms) {
    if (!isProbability(terms.x0) || !isProbability(terms.p) || !isProbability(terms.q)) {
        return message("Each of the three terms is a probability, so it lies between 0 and 1.");
    }
    if (terms.q <= largestFeasibleQ(form, terms.p) + roundingSlack) {
        return std::nullopt;
    }
    if (form.compatible) {
        return message("The target implies the entry's class states, so it cannot be more probable than they are: "
                       "q must be at most p.");
    }
    return message("The target rules out the entry's class states, so the two cannot add up to more than 1: "
                   "q must be at most 1 − p.");
}

} // namespace oddscope
