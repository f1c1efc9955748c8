#include "core/sensitivity/tuning.h"

#include "core/inference/case_classifier.h"
#include "core/search/score_model.h"
#include "core/sensitivity/decision_lines.h"
#include "core/sensitivity/entry.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

bool reaches(const SensitivityFunction& function, double x, const Goal& goal) {
    const std::optional<double> posterior = function.at(x);
    return posterior && goal.metBy(*posterior);
}

Odds oddsOf(const Network& network, const TableEntry& entry) {
    const std::span<const double> row = network[entry.variable].row(entry.row);
    const int state = entry.state;
    // An entry that rounds to 1 is known only by the rest of its row. At most one in a row needs the sum.
    if (row[state] <= 0.5) {
        return {row[state], 1 - row[state]};
    }
    return {row[state],
            std::reduce(row.begin(), row.begin() + state) + std::reduce(row.begin() + state + 1, row.end())};
}

/// Where the goal is first met on the way from `start` to an end that meets it. That is where the function equals the
/// level, unless it lies so flat there that the tie with the level stretches far: then it is the edge of the tie.
Odds boundaryOf(const SensitivityFunction& function, const Odds& start, const Goal& goal) {
    constexpr double withinEveryTie = 0.495 * tieTolerance;
    const double tieLevel = goal.level * (goal.strict == goal.atLeast ? 1 + withinEveryTie : 1 - withinEveryTie);
    const Odds exact = function.oddsWhere(goal.level);
    const Odds edge = function.oddsWhere(std::min(tieLevel, 1.0));
    constexpr double farInValue = 1e-9;
    constexpr double farInLogOdds = 1e-3;
    const bool leavesATie = goal.strict && !start.own.isZero() && !start.rest.isZero();
    const bool far = std::abs(edge.value() - exact.value()) > farInValue ||
                     (leavesATie && std::abs(edge.log() - exact.log()) > farInLogOdds);
    return far ? edge : exact;
}

/// The goal must be met at `end`, which is 0 or 1.
Crossing crossingAt(const Odds& boundary, const SensitivityFunction& function, double x0, double end,
                    const Goal& goal) {
    const double limit = std::clamp(boundary.value(), std::min(x0, end), std::max(x0, end));
    // Four significant digits of the distance to 0 or 1, whichever is nearer.
    const double room = std::min(limit, 1 - limit);
    const double digits = room > 0 ? 3 - std::floor(std::log10(room)) : 4;
    const double scale = std::pow(10, std::min(digits, limit > 0.5 ? 15.0 : 305.0));
    constexpr double rounding = 1e-9;
    const double nearest = end > 0 ? std::ceil(limit * scale - rounding) : std::floor(limit * scale + rounding);
    for (double steps = 0;; steps = 2 * steps + 1) {
        const double x = std::clamp((end > 0 ? nearest + steps : nearest - steps) / scale, 0.0, 1.0);
        if (reaches(function, x, goal)) {
            return {.limit = limit, .x = x, .logOdds = boundary.log()};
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

/// How the present decision and one rival share their probability as an entry moves.
struct Contest {
    SensitivityFunction share; ///< of the one whom the goal is about
    Goal goal;

    Contest(const ProbabilityLine& mine, const ProbabilityLine& theirs, const Goal& rivalsGoal)
        : share(rivalsGoal.atLeast ? SensitivityFunction{theirs, mine} : SensitivityFunction{mine, theirs}),
          goal(rivalsGoal) {}
    Scaled rivalAt(double x) const { return (goal.atLeast ? share.target : share.others).at(x); }
};

/// The rival that takes over first on one side of one entry, of those offered so far.
struct Contender {
    std::optional<Contest> contest;
    Odds boundary;
    int rival = impossible;

    /// Of rivals that take over at the same point, the one that rises faster wins beyond it.
    void offer(const Contest& other, int otherRival, const Odds& start, double end) {
        const Odds otherBoundary = boundaryOf(other.share, start, other.goal);
        if (contest) {
            const Scaled mine = boundary.own * otherBoundary.rest;
            const Scaled theirs = otherBoundary.own * boundary.rest;
            const bool samePoint = !(mine * tieTolerance < mine.distanceTo(theirs));
            if (samePoint ? !(contest->rivalAt(end) * (1 + tieTolerance) < other.rivalAt(end))
                          : (mine < theirs) == (end > 0)) {
                return;
            }
        }
        *this = {other, otherBoundary, otherRival};
    }

    std::optional<Crossing> crossing(double x0, double end) const {
        if (!contest) {
            return std::nullopt;
        }
        Crossing found = crossingAt(boundary, contest->share, x0, end, contest->goal);
        found.decision = rival;
        return found;
    }
};

/// A third class may lead at the suggested value, so every one that beats the present class anywhere is weighed there.
/// `decisions` ascend; going through them backwards gives a tie to the first.
void nameWinners(std::vector<std::vector<AdmissibleDeviation>>& deviations, const std::vector<int>& decisions,
                 const std::function<DecisionLines(int)>& linesOf) {
    std::vector<std::vector<std::array<Scaled, 2>>> best;
    for (const auto& table : deviations) {
        best.emplace_back(table.size());
    }
    for (auto decision = decisions.rbegin(); decision != decisions.rend(); ++decision) {
        const DecisionLines lines = linesOf(*decision);
        for (std::size_t variable = 0; variable < lines.size(); ++variable) {
            for (std::size_t i = 0; i < lines[variable].size(); ++i) {
                for (const int end : {0, 1}) {
                    auto& crossing = end == 0 ? deviations[variable][i].down : deviations[variable][i].up;
                    if (!crossing) {
                        continue;
                    }
                    const Scaled score = lines[variable][i].at(crossing->x);
                    Scaled& leading = best[variable][i][end];
                    leading = std::max(leading, score);
                    if (!(score < leading * (1 - tieTolerance))) {
                        crossing->decision = *decision;
                    }
                }
            }
        }
    }
}

double logOddsChange(const Odds& start, const Crossing& crossing, double end) {
    const double change = (crossing.logOdds - start.log()) * (end > 0 ? 1 : -1);
    // Less than the tolerance is the rounding of a boundary at the entry's own value.
    return std::isinf(start.log()) ? HUGE_VAL : change > tieTolerance ? change : 0;
}

void addTuning(std::vector<Tuning>& tunings, const Network& network, const TableEntry& entry,
               const std::optional<Crossing>& crossing, double end) {
    if (crossing && !mirrorsAnother(network, entry)) {
        const Odds start = oddsOf(network, entry);
        tunings.push_back({entry, valueOf(network, entry), *crossing, logOddsChange(start, *crossing, end)});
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
    const auto statesOf = search::classStatesByDecision(network, classifier);
    const auto linesOf = [&](int decision) { return linesOfDecision(network, passes, statesOf[decision], control); };

    const auto presentLines = linesOf(present);
    std::vector<std::vector<std::array<Contender, 2>>> nearest;
    for (const auto& table : presentLines) {
        nearest.emplace_back(table.size());
    }
    std::vector<int> contenders;
    for (int rival = 0; rival < std::ssize(analysis.classification.posteriors); ++rival) {
        if (rival == present) {
            contenders.push_back(present);
            continue;
        }
        const Goal goal = goalOfRival(network, classifier, present, rival);
        const auto rivalLines = linesOf(rival);
        bool contends = false;
        for (int variable = 0; variable < network.size(); ++variable) {
            control.check();
            for (std::size_t i = 0; i < nearest[variable].size(); ++i) {
                const Contest contest(presentLines[variable][i], rivalLines[variable][i], goal);
                for (const int end : {0, 1}) {
                    if (reaches(contest.share, end, goal)) {
                        const Odds start = oddsOf(network, entryAt(network, variable, i));
                        nearest[variable][i][end].offer(contest, rival, start, end);
                        contends = true;
                    }
                }
            }
        }
        if (contends) {
            contenders.push_back(rival);
        }
    }
    for (int variable = 0; variable < network.size(); ++variable) {
        control.check();
        std::vector<AdmissibleDeviation>& deviations = analysis.deviations.emplace_back();
        for (const auto& [down, up] : nearest[variable]) {
            const double x0 = network[variable].table[deviations.size()];
            deviations.push_back({down.crossing(x0, 0), up.crossing(x0, 1)});
        }
    }
    if (contenders.size() > 2) {
        nameWinners(analysis.deviations, contenders, linesOf);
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
        // The function is monotonic, so the end tells whether it ever meets the goal.
        if (reaches(item.function, end, goal)) {
            const Odds boundary = boundaryOf(item.function, {item.x0, std::max(1 - item.x0, 0.0)}, goal);
            addTuning(tunings, network, item.entry, crossingAt(boundary, item.function, item.x0, end, goal), end);
        }
    }
    return ranked(std::move(tunings));
}

std::vector<Tuning> tuneDecision(const Network& network, const DecisionAnalysis& analysis) {
    std::vector<Tuning> tunings;
    for (int variable = 0; variable < network.size(); ++variable) {
        for (std::size_t i = 0; i < analysis.deviations[variable].size(); ++i) {
            const TableEntry entry = entryAt(network, variable, i);
            addTuning(tunings, network, entry, analysis.deviations[variable][i].down, 0);
            addTuning(tunings, network, entry, analysis.deviations[variable][i].up, 1);
        }
    }
    return ranked(std::move(tunings));
}

} // namespace oddscope
