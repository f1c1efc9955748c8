#include "core/sensitivity/over_cases.h"

#include "core/base/error.h"
#include "core/inference/case_classifier.h"
#include "core/network/decision_rule.h"
#include "core/search/score_model.h"
#include "core/sensitivity/decision_lines.h"
#include "core/sensitivity/entry.h"

#include <algorithm>
#include <array>
#include <map>

namespace oddscope {
namespace {

/// Cases with the same findings.
struct EqualCases {
    std::size_t first = 0;
    std::int64_t count = 0;
};

/// Whether a rival's score takes the decision from the present one's, with the rule's own treatment of ties.
class Duel {
public:
    Duel(const DecisionRule& rule, int present, int rival) {
        const DecisionRule::Balance balance =
            rule.decisionCount() == 2 ? rule.balance() : DecisionRule::Balance{.favoured = std::min(present, rival)};
        rivalWinsTies_ = balance.favoured == rival;
        mine_ = rivalWinsTies_ ? balance.weightAgainst : balance.weightFor;
        theirs_ = rivalWinsTies_ ? balance.weightFor : balance.weightAgainst;
    }

    bool isLost(const Scaled& mine, const Scaled& theirs) const {
        return rivalWinsTies_ ? !(theirs * theirs_ < mine * mine_) && !(mine.isZero() && theirs.isZero())
                              : mine * mine_ < theirs * theirs_;
    }

private:
    Scaled mine_;
    Scaled theirs_;
    bool rivalWinsTies_ = false;
};

/// Counts, for each entry and direction, the cases that change.
class ChangeCounter {
public:
    ChangeCounter(const Network& network, const Classifier& classifier, double error, const Control& control)
        : network_(network), classifier_(classifier), rule_(network, classifier), error_(error), control_(control),
          statesOf_(search::classStatesByDecision(network, classifier)) {
        for (const Variable& variable : network.variables) {
            control.requireMemory(static_cast<double>(variable.table.size() * sizeof(Counts)));
            counts_.emplace_back(variable.table.size());
        }
    }

    /// Returns whether the cases have a decision.
    bool add(const Derivatives& passes, const EqualCases& cases) {
        const int present = classifyJoint(network_, classifier_, passes.joint()).decision;
        if (present == impossible) {
            return false;
        }
        const auto linesOf = [&](int decision) {
            return linesOfDecision(network_, passes, statesOf_[decision], control_);
        };
        std::vector<Move> open = movesOf(linesOf(present));
        for (int rival = 0; rival < rule_.decisionCount(); ++rival) {
            if (rival != present) {
                countLosses(open, linesOf(rival), Duel(rule_, present, rival), cases);
            }
        }
        return true;
    }

    std::vector<EntryAtRisk> ranked() const {
        std::vector<EntryAtRisk> entries;
        for (int variable = 0; variable < network_.size(); ++variable) {
            for (std::size_t place = 0; place < counts_[variable].size(); ++place) {
                if (const auto& [down, up] = counts_[variable][place]; down.count + up.count > 0) {
                    entries.push_back({entryAt(network_, variable, place), down.count, up.count,
                                       down.count < up.count ? up.first : down.first});
                }
            }
        }
        std::ranges::stable_sort(entries, std::greater(), [](const EntryAtRisk& item) {
            return std::pair(item.changed(), item.ifLowered + item.ifRaised);
        });
        return entries;
    }

private:
    using Counts = std::array<EqualCases, 2>; ///< lowered and raised

    struct Move {
        int variable = 0;
        int side = 0;
        std::size_t place = 0;
        double x = 0;
        Scaled score; ///< of the present decision, with the entry at x
    };

    std::vector<Move> movesOf(const DecisionLines& ofPresent) const {
        std::vector<Move> moves;
        for (int variable = 0; variable < network_.size(); ++variable) {
            const Variable& owner = network_[variable];
            const std::vector<ProbabilityLine>& lines = ofPresent[variable];
            for (std::size_t place = 0; place < lines.size(); ++place) {
                if (mirrorsAnother(network_, entryAt(network_, variable, place))) {
                    continue;
                }
                for (const int side : {0, 1}) {
                    const double x = std::clamp(owner.table[place] + (side == 0 ? -error_ : error_), 0.0, 1.0);
                    moves.push_back({variable, side, place, x, lines[place].at(x)});
                }
            }
        }
        return moves;
    }

    /// Takes the moves that lose out of `open`, so that no other rival counts them again.
    void countLosses(std::vector<Move>& open, const DecisionLines& ofRival, const Duel& duel, const EqualCases& cases) {
        std::erase_if(open, [&](const Move& move) {
            if (!duel.isLost(move.score, ofRival[move.variable][move.place].at(move.x))) {
                return false;
            }
            EqualCases& changed = counts_[move.variable][move.place][move.side];
            changed = {changed.count == 0 ? cases.first : std::min(changed.first, cases.first),
                       changed.count + cases.count};
            return true;
        });
    }

    const Network& network_;
    const Classifier& classifier_;
    DecisionRule rule_;
    double error_;
    const Control& control_;
    std::vector<std::vector<std::size_t>> statesOf_; ///< by decision
    std::vector<std::vector<Counts>> counts_;        ///< by variable, in the order of its table
};

} // namespace

SensitivityOverCases analyseOverCases(const Network& network, const Classifier& classifier,
                                      std::span<const Instance> cases, double error, const Control& control) {
    const bool inRange = error > 0 && error <= 1;
    if (!inRange) {
        throw InputError(message("An error in an entry must be above 0 and at most 1, and %1 is not.", error));
    }
    // Cases that observe the same features share one plan.
    std::map<std::vector<bool>, std::map<Instance, EqualCases>> byObserved;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        control.check();
        std::vector<bool> observed;
        for (const int state : cases[index]) {
            observed.push_back(state != unobserved);
        }
        ++byObserved[observed].try_emplace(cases[index], EqualCases{index}).first->second.count;
    }
    ChangeCounter counter(network, classifier, error, control);
    SensitivityOverCases result;
    for (const auto& [observed, distinct] : byObserved) {
        const PreparedQuery query(network, classifier.classes, toEvidence(network, classifier, distinct.begin()->first),
                                  control);
        for (const auto& [instance, equal] : distinct) {
            const Derivatives passes(query, toEvidence(network, classifier, instance), control);
            (counter.add(passes, equal) ? result.decided : result.impossibleCases) += equal.count;
            control.report(static_cast<double>(result.decided + result.impossibleCases) /
                           static_cast<double>(cases.size()));
        }
    }
    result.entries = counter.ranked();
    return result;
}

} // namespace oddscope
