#include "core/search/scorer.h"

#include "core/inference/case_classifier.h"

namespace oddscope::search {
namespace {

// In nanoseconds.
constexpr double costOfTerm = 5;
constexpr double costOfMultiplication = 3;
constexpr double costOfTable = 150;

/// A sum of logarithms from which a term can be taken back, even that of a zero.
struct TermSum {
    long double finite = 0;
    int zeros = 0;

    void add(double term, int times = 1) {
        if (term == logOfZero) {
            zeros += times;
        } else {
            finite += times * term;
        }
    }
    double value() const { return zeros > 0 ? logOfZero : static_cast<double>(finite); }
};

Scaled sumOfStates(const std::vector<Scaled>& joint, const std::vector<int>& states) {
    Scaled sum;
    for (const int state : states) {
        sum += joint[state];
    }
    return sum;
}

} // namespace

double Scorer::Scores::marginIn(const Duel& duel) const {
    const auto sumOf = [this](const std::vector<int>& states) {
        double sum = logOfZero;
        for (const int state : states) {
            sum = logSum(sum, logs[state]);
        }
        return sum;
    };
    return leadOf(sumOf(duel.challengers), sumOf(duel.holders)) - duel.needed;
}

Scorer::Scorer(const ScoreModel& model, const Control& control)
    : model_(model), passCost_(costOfTerm * static_cast<double>(model.factors().size())) {
    if (!model.hasHiddenVariables()) {
        return;
    }
    const Network& network = model.network();
    const Classifier& classifier = model.classifier();
    query_.emplace(network, classifier.classes, toEvidence(network, classifier, Instance(model.featureCount(), 0)),
                   control);
    passCost_ = costOfMultiplication * query_->cost() + costOfTable * static_cast<double>(model.factors().size());
    const auto children = childrenOf(network);
    for (const int variable : classifier.features) {
        hasChildren_.push_back(!children[variable].empty());
    }
}

std::size_t Scorer::entryOf(const ScoreModel::Factor& factor, const Instance& instance) const {
    std::size_t entry = 0;
    for (const int variable : factor.scope) {
        const int feature = model_.featureOf(variable);
        entry = entry * model_.stateCount(feature) + instance[feature];
    }
    return entry;
}

int Scorer::decide(std::vector<double> logs) const {
    const double best = std::ranges::max(logs);
    for (double& score : logs) {
        score = score == logOfZero ? 0 : std::exp(score - best);
    }
    return model_.rule().decide(logs);
}

Scorer::Scores Scorer::scores(const Instance& instance, Effort& effort) const {
    const int classStates = model_.rule().classStateCount();
    Scores result;
    if (query_) {
        effort.spend(passCost_);
        const auto joint = query_->joint(toEvidence(model_.network(), model_.classifier(), instance), effort.control());
        for (const Scaled& score : joint) {
            result.logs.push_back(score.log());
        }
        result.decision = model_.rule().decide(sharesOf(joint));
        return result;
    }
    effort.spend(passCost_ * (1 + classStates / 2.0));
    std::vector<TermSum> sums(classStates);
    for (const ScoreModel::Factor& factor : model_.factors()) {
        const std::size_t entry = entryOf(factor, instance);
        for (int state = 0; state < classStates; ++state) {
            sums[state].add(factor.logsFor(state)[entry]);
        }
    }
    // Near zero a double keeps the digits that tell a tie from a lead.
    const long double shared = std::ranges::max(sums, {}, &TermSum::value).finite;
    for (TermSum& sum : sums) {
        sum.finite -= shared;
        result.logs.push_back(sum.value());
    }
    result.decision = decide(result.logs);
    return result;
}

std::vector<double> Scorer::termsAfterOneChange(const Instance& instance, int classState) const {
    TermSum whole;
    std::vector<TermSum> changes(model_.slotCount());
    for (const ScoreModel::Factor& factor : model_.factors()) {
        const std::size_t entry = entryOf(factor, instance);
        const double* own = factor.logsFor(classState) + entry;
        whole.add(*own);
        // The first class state's terms are taken off every score, for the sake of the digits.
        if (const double first = factor.logsFor(0)[entry]; first != logOfZero) {
            whole.add(first, -1);
        }
        std::ptrdiff_t stride = 1;
        for (auto variable = factor.scope.rbegin(); variable != factor.scope.rend(); ++variable) {
            const int feature = model_.featureOf(*variable);
            for (int state = 0; state < model_.stateCount(feature); ++state) {
                changes[model_.slot(feature, state)].add(own[(state - instance[feature]) * stride]);
                changes[model_.slot(feature, state)].add(*own, -1);
            }
            stride *= model_.stateCount(feature);
        }
    }
    std::vector<double> logs;
    logs.reserve(changes.size());
    for (const TermSum& change : changes) {
        logs.push_back(TermSum{whole.finite + change.finite, whole.zeros + change.zeros}.value());
    }
    return logs;
}

// A score is linear in the table of a feature without children, so one backward pass gives it for all their states.
std::vector<std::vector<double>> Scorer::inferAfterOneChange(const Instance& instance, const Groups& groups,
                                                             Effort& effort) const {
    const Network& network = model_.network();
    Evidence evidence = toEvidence(network, model_.classifier(), instance);
    effort.spend(passCost_);
    const Derivatives derivatives(*query_, evidence, effort.control());
    std::vector<std::vector<double>> logs(groups.size(), std::vector<double>(model_.slotCount()));
    for (std::size_t group = 0; group < groups.size(); ++group) {
        effort.spend(3 * passCost_);
        const std::vector<std::size_t> states(groups[group].begin(), groups[group].end());
        const TableDerivatives byTable = derivatives.of(states, effort.control());
        for (int feature = 0; feature < model_.featureCount(); ++feature) {
            const int variable = model_.classifier().features[feature];
            for (int state = 0; state < model_.stateCount(feature) && !hasChildren_[feature]; ++state) {
                Scaled score;
                for (std::size_t row = 0; row < byTable[variable].size(); row += model_.stateCount(feature)) {
                    score += byTable[variable][row + instance[feature]] * Scaled(network[variable].table[row + state]);
                }
                logs[group][model_.slot(feature, state)] = score.log();
            }
        }
    }
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        const int variable = model_.classifier().features[feature];
        for (int state = 0; state < model_.stateCount(feature) && hasChildren_[feature]; ++state) {
            effort.spend(state == instance[feature] ? 0 : passCost_);
            evidence[variable] = state;
            const auto joint =
                state == instance[feature] ? derivatives.joint() : query_->joint(evidence, effort.control());
            for (std::size_t group = 0; group < groups.size(); ++group) {
                logs[group][model_.slot(feature, state)] = sumOfStates(joint, groups[group]).log();
            }
        }
        evidence[variable] = instance[feature];
    }
    return logs;
}

std::vector<std::vector<double>> Scorer::afterOneChange(const Instance& instance, const Groups& groups,
                                                        Effort& effort) const {
    if (query_) {
        return inferAfterOneChange(instance, groups, effort);
    }
    std::vector<std::vector<double>> logs;
    for (const std::vector<int>& group : groups) {
        std::vector<double>& sums = logs.emplace_back(model_.slotCount(), logOfZero);
        for (const int state : group) {
            effort.spend(2 * (passCost_ + costOfTerm * model_.slotCount()));
            std::ranges::transform(sums, termsAfterOneChange(instance, state), sums.begin(), logSum);
        }
    }
    return logs;
}

std::vector<std::vector<double>>
Scorer::marginsAfterOneChange(const Instance& instance, std::span<const Duel* const> duels, Effort& effort) const {
    Groups groups;
    const auto placeOf = [&](const std::vector<int>& group) {
        return std::ranges::find(groups, group) - groups.begin();
    };
    for (const Duel* duel : duels) {
        for (const std::vector<int>* group : {&duel->challengers, &duel->holders}) {
            if (placeOf(*group) == std::ssize(groups)) {
                groups.push_back(*group);
            }
        }
    }
    const std::vector<std::vector<double>> logs = afterOneChange(instance, groups, effort);
    std::vector<std::vector<double>> margins;
    for (const Duel* duel : duels) {
        std::ranges::transform(logs[placeOf(duel->challengers)], logs[placeOf(duel->holders)],
                               margins.emplace_back(model_.slotCount()).begin(), [&](double challenger, double holder) {
                                   return leadOf(challenger, holder) - duel->needed;
                               });
    }
    return margins;
}

std::vector<int> Scorer::decisionsAfterOneChange(const Instance& instance, Effort& effort) const {
    Groups groups;
    for (int state = 0; state < model_.rule().classStateCount(); ++state) {
        groups.push_back({state});
    }
    const std::vector<std::vector<double>> logs = afterOneChange(instance, groups, effort);
    std::vector<int> decisions;
    std::vector<double> ofSlot(groups.size());
    for (int slot = 0; slot < model_.slotCount(); ++slot) {
        std::ranges::transform(logs, ofSlot.begin(), [&](const std::vector<double>& bySlot) { return bySlot[slot]; });
        decisions.push_back(decide(ofSlot));
    }
    return decisions;
}

} // namespace oddscope::search
