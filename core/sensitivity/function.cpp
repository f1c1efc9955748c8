#include "core/sensitivity/function.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

/// The relative error that inference may have gathered.
constexpr double slopeRounding = 1e-13;

double riseBetween(double atZero, double atOne) {
    return std::abs(atOne - atZero) <= slopeRounding * atZero ? 0 : atOne - atZero;
}

Scaled weightedSum(std::span<const double> weights, std::span<const Scaled> numbers) {
    Scaled sum;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        sum += numbers[i] * weights[i];
    }
    return sum;
}

/// For each state, what the row contributes once that entry is 0 and the others have followed, as in movedRow().
std::vector<Scaled> sumsWithoutEachEntry(std::span<const double> row, std::span<const Scaled> derivatives) {
    struct Part {
        double weight = 0;
        Scaled weighted;
        Scaled plain;

        Part operator+(const Part& other) const {
            return {weight + other.weight, weighted + other.weighted, plain + other.plain};
        }
    };
    const auto partOf = [&](std::size_t state) {
        return Part{row[state], derivatives[state] * row[state], derivatives[state]};
    };
    std::vector<Part> fromStateOn(row.size() + 1);
    for (std::size_t state = row.size(); state-- > 0;) {
        fromStateOn[state] = fromStateOn[state + 1] + partOf(state);
    }
    std::vector<Scaled> sums(row.size());
    Part earlier;
    for (std::size_t state = 0; row.size() > 1 && state < row.size(); ++state) {
        const Part rest = earlier + fromStateOn[state + 1];
        sums[state] = rest.weight > 0 ? rest.weighted / rest.weight : rest.plain / static_cast<double>(row.size() - 1);
        earlier = earlier + partOf(state);
    }
    return sums;
}

} // namespace

std::vector<ProbabilityLine> linesOfTable(const Variable& variable, std::span<const Scaled> derivatives) {
    if (derivatives.empty()) {
        return {};
    }
    const auto derivativesOf = [&](std::size_t row) {
        return derivatives.subspan(row * variable.states.size(), variable.states.size());
    };
    // The probability is the sum of what each row contributes, and only the entry's own row changes.
    std::vector<Scaled> fromRowOn(variable.rowCount() + 1);
    for (std::size_t row = variable.rowCount(); row-- > 0;) {
        fromRowOn[row] = fromRowOn[row + 1] + weightedSum(variable.row(row), derivativesOf(row));
    }
    std::vector<ProbabilityLine> lines;
    lines.reserve(variable.table.size());
    Scaled earlierRows;
    for (std::size_t row = 0; row < variable.rowCount(); ++row) {
        const std::span<const Scaled> own = derivativesOf(row);
        const bool matters = !std::ranges::all_of(own, &Scaled::isZero);
        const auto atZero = matters ? sumsWithoutEachEntry(variable.row(row), own) : std::vector<Scaled>();
        const Scaled otherRows = earlierRows + fromRowOn[row + 1];
        for (int state = 0; state < variable.stateCount(); ++state) {
            lines.push_back({matters ? otherRows + atZero[state] : otherRows, otherRows + own[state]});
        }
        earlierRows += weightedSum(variable.row(row), own);
    }
    return lines;
}

std::optional<double> SensitivityFunction::at(double x) const {
    const Scaled evidence = target.at(x) + others.at(x);
    return evidence.isZero() ? std::nullopt : std::optional((target.at(x) / evidence).toDouble());
}

double SensitivityFunction::slope(const Scaled& evidence) const {
    // The two products are the odds at either end, over a common denominator.
    const Scaled rising = target.atOne * others.atZero;
    const Scaled falling = target.atZero * others.atOne;
    const Scaled difference = rising.distanceTo(falling);
    if (!(rising * slopeRounding < difference)) {
        return 0;
    }
    return (rising < falling ? -1 : 1) * (difference / (evidence * evidence)).toDouble();
}

std::array<double, 4> SensitivityFunction::coefficients() const {
    const ProbabilityLine evidence{target.atZero + others.atZero, target.atOne + others.atOne};
    const Scaled largest = std::max(evidence.atZero, evidence.atOne);
    const double b = (target.atZero / largest).toDouble();
    const double d = (evidence.atZero / largest).toDouble();
    return {riseBetween(b, (target.atOne / largest).toDouble()), b,
            riseBetween(d, (evidence.atOne / largest).toDouble()), d};
}

double SensitivityFunction::solve(double level) const {
    return oddsWhere(level).value();
}

Odds SensitivityFunction::oddsWhere(double level) const {
    return {(target.atZero * (1 - level)).distanceTo(others.atZero * level),
            (target.atOne * (1 - level)).distanceTo(others.atOne * level)};
}

} // namespace oddscope
