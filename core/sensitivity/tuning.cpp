#include "core/sensitivity/tuning.h"

#include "core/inference/case_classifier.h"
#include "core/sensitivity/entry.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

bool reaches(const SensitivityFunction& function, double x, const Goal& goal) {
    const std::optional<double> posterior = function.at(x);
    return posterior && goal.metBy(*posterior);
}

/// Where the goal is first met on the way from x0 to `end`, which is 0 or 1. The function is monotonic, so the end
/// tells whether it ever is.
std::optional<Crossing> findCrossing(const SensitivityFunction& function, double x0, double end, const Goal& goal) {
    if (!reaches(function, end, goal)) {
        return std::nullopt;
    }
    const double limit = std::clamp(function.solve(goal.level), std::min(x0, end), std::max(x0, end));
    // Four significant digits of the distance to 0 or 1, whichever is nearer.
    const double room = std::min(limit, 1 - limit);
    const double digits = room > 0 ? 3 - std::floor(std::log10(room)) : 4;
    const double scale = std::pow(10, std::min(digits, limit > 0.5 ? 15.0 : 305.0));
    constexpr double rounding = 1e-9;
    const double nearest = end > 0 ? std::ceil(limit * scale - rounding) : std::floor(limit * scale + rounding);
    for (double steps = 0;; steps = 2 * steps + 1) {
        const double x = std::clamp((end > 0 ? nearest + steps : nearest - steps) / scale, 0.0, 1.0);
        if (reaches(function, x, goal)) {
            return Crossing{limit, x};
        }
    }
}

/// When `rival` beats the present decision in a contest of the two: its own share is at least the level or, for the
/// negative decision, the other's is below it.
Goal goalOfRival(const Network& network, const Classifier& classifier, int present, int rival) {
    if (classifier.rule == Rule::MostProbable) {
        return {.level = 0.5, .atLeast = true, .strict = rival > present};
    }
    const bool positive = rival == positiveDecision(network, classifier);
    return {.level = classifier.threshold, .atLeast = positive, .strict = !positive};
}

/// The nearest crossing so far on one side of one entry.
struct Contender {
    std::optional<Crossing> crossing;
    double shareAtEnd = 0;

    /// Of rivals that take over at the same point, the one that rises faster wins beyond it.
    void offer(const Crossing& other, double otherShareAtEnd, double end) {
        if (crossing) {
            const double lead = (crossing->limit - other.limit) * (end > 0 ? 1 : -1);
            const bool samePoint = std::abs(lead) <= tieTolerance * other.limit;
            if (samePoint ? otherShareAtEnd <= shareAtEnd * (1 + tieTolerance) : lead < 0) {
                return;
            }
        }
        crossing = other;
        shareAtEnd = otherShareAtEnd;
    }
};

double logOddsBetween(double a, double b) {
    return a == b ? 0 : std::abs(std::log(a) - std::log1p(-a) - std::log(b) + std::log1p(-b));
}

void addTuning(std::vector<Tuning>& tunings, const Network& network, const TableEntry& entry,
               const std::optional<Crossing>& crossing) {
    if (crossing && !mirrorsAnother(network, entry)) {
        const double x0 = valueOf(network, entry);
        tunings.push_back({entry, x0, *crossing, logOddsBetween(x0, crossing->limit)});
    }
}

std::vector<Tuning> ranked(std::vector<Tuning> tunings) {
    std::ranges::stable_sort(tunings, {}, [](const Tuning& tuning) {
        return std::pair(tuning.logOddsChange, std::abs(tuning.crossing.limit - tuning.x0));
    });
    return tunings;
}

} // namespace

bool Goal::metBy(double posterior) const {
    const bool tie = std::abs(posterior - level) <= tieTolerance * level;
    return tie ? !strict : (posterior > level) == atLeast;
}

AdmissibleDeviation DecisionAnalysis::deviationOf(const Network& network, const TableEntry& entry) const {
    const std::vector<AdmissibleDeviation>& table = deviations[entry.variable];
    return table.empty() ? AdmissibleDeviation{}
                         : table[entry.row * network[entry.variable].states.size() + entry.state];
}

DecisionAnalysis analyseDecision(const Network& network, const Classifier& classifier, const Evidence& evidence,
                                 const Control& control) {
    const Derivatives passes(PreparedQuery(network, classifier.classes, evidence, control), evidence, control);
    const std::vector<Scaled> joint = passes.joint();
    requirePossible(joint);
    DecisionAnalysis analysis{classifyJoint(network, classifier, joint)};
    const int present = analysis.classification.decision;
    std::vector<std::vector<std::size_t>> statesOf(analysis.classification.posteriors.size());
    for (std::size_t state = 0; state < joint.size(); ++state) {
        statesOf[decisionOfClassState(network, classifier, static_cast<int>(state))].push_back(state);
    }
    const auto linesOf = [&](int decision) {
        std::vector<std::vector<ProbabilityLine>> lines;
        for (const std::vector<Scaled>& table : passes.of(statesOf[decision], control)) {
            const Variable& owner = network[static_cast<int>(lines.size())];
            lines.push_back(owner.stateCount() > 1 ? linesOfTable(owner, table) : std::vector<ProbabilityLine>());
        }
        return lines;
    };

    const auto presentLines = linesOf(present);
    std::vector<std::vector<std::array<Contender, 2>>> nearest;
    for (const auto& table : presentLines) {
        nearest.emplace_back(table.size());
    }
    for (int rival = 0; rival < static_cast<int>(statesOf.size()); ++rival) {
        if (rival == present) {
            continue;
        }
        const Goal goal = goalOfRival(network, classifier, present, rival);
        const auto rivalLines = linesOf(rival);
        for (int variable = 0; variable < network.size(); ++variable) {
            control.check();
            for (std::size_t i = 0; i < nearest[variable].size(); ++i) {
                const ProbabilityLine& mine = presentLines[variable][i];
                const ProbabilityLine& theirs = rivalLines[variable][i];
                const auto share = goal.atLeast ? SensitivityFunction{theirs, mine} : SensitivityFunction{mine, theirs};
                for (const int end : {0, 1}) {
                    if (auto crossing = findCrossing(share, network[variable].table[i], end, goal)) {
                        crossing->decision = rival;
                        nearest[variable][i][end].offer(*crossing, *share.at(end), end);
                    }
                }
            }
        }
    }
    for (const auto& table : nearest) {
        std::vector<AdmissibleDeviation>& deviations = analysis.deviations.emplace_back();
        for (const auto& [down, up] : table) {
            deviations.push_back({down.crossing, up.crossing});
        }
    }
    return analysis;
}

std::vector<Tuning> tunePosterior(const Network& network, const SensitivityAnalysis& analysis, const Goal& goal) {
    if (goal.metBy(analysis.posterior)) {
        return {};
    }
    std::vector<Tuning> tunings;
    for (const EntrySensitivity& item : analysis.effective()) {
        const double end = (item.derivative > 0) == goal.atLeast ? 1 : 0;
        addTuning(tunings, network, item.entry, findCrossing(item.function, item.x0, end, goal));
    }
    return ranked(std::move(tunings));
}

std::vector<Tuning> tuneDecision(const Network& network, const DecisionAnalysis& analysis) {
    std::vector<Tuning> tunings;
    for (int variable = 0; variable < network.size(); ++variable) {
        for (std::size_t i = 0; i < analysis.deviations[variable].size(); ++i) {
            const TableEntry entry = entryAt(network, variable, i);
            addTuning(tunings, network, entry, analysis.deviations[variable][i].down);
            addTuning(tunings, network, entry, analysis.deviations[variable][i].up);
        }
    }
    return ranked(std::move(tunings));
}

} // namespace oddscope
