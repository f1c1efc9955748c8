#include "core/lessons/examiner.h"

#include "core/compile/compile.h"
#include "core/explain/feature_sets.h"
#include "core/explain/minimum_cardinality.h"
#include "core/explain/robustness.h"
#include "core/formats/text.h"
#include "core/network/names.h"
#include "core/search/search_reasoner.h"
#include "core/sensitivity/analysis.h"
#include "core/sensitivity/entry.h"

#include <algorithm>
#include <cmath>

namespace oddscope::lessons {
namespace {

using Outcome = Judgement::Outcome;

Judgement right() {
    return {Outcome::Right};
}

Judgement wrong(Message why) {
    return {Outcome::Wrong, std::move(why)};
}

Judgement unsettled() {
    return {Outcome::NotKnown, message("The search could neither prove nor refute this answer.")};
}

Judgement withoutDecision() {
    return {Outcome::NotKnown, message("The evidence of this exercise is impossible, so it has no answer.")};
}

/// `length` against that of the shortest explanation, which may not be settled.
Judgement judgeLength(std::size_t length, const Reasons& found, const Control& control) {
    const std::vector<FeatureSet> first = found.first(1, control);
    if (!first.empty() && first.front().size() < length) {
        return wrong(message("These features are enough, but so are fewer."));
    }
    return length == 0 || (!first.empty() && found.provenShortest) ? right() : unsettled();
}

Judgement judgeRobustness(int stated, const Robustness& known, const Message& otherwise) {
    return stated < known.least || stated > known.most ? wrong(otherwise) : known.isSettled() ? right() : unsettled();
}

} // namespace

std::string spellInstanceAnswer(const Project& project, const Instance& instance) {
    std::vector<Observation> states;
    for (const int feature : observedFeatures(instance)) {
        states.push_back({project.classifier.features[feature], instance[feature]});
    }
    return spellObservations(project.network, states);
}

std::string spellMoveAnswer(const Network& before, const Network& after, const std::optional<TableEntry>& likely) {
    std::vector<TableEntry> changed;
    for (int variable = 0; variable < before.size(); ++variable) {
        for (std::size_t place = 0; place < before[variable].table.size(); ++place) {
            if (before[variable].table[place] != after[variable].table[place]) {
                changed.push_back(entryAt(before, variable, place));
            }
        }
    }
    if (changed.empty()) {
        throw InputError(message("No entry has been moved yet."));
    }
    const auto inFirstRow = [first = changed.front()](const TableEntry& entry) {
        return entry.variable == first.variable && entry.row == first.row;
    };
    if (std::ranges::all_of(changed, inFirstRow)) {
        std::ranges::stable_partition(changed, [&](const TableEntry& entry) { return entry == likely; });
        for (const TableEntry& entry : changed) {
            Network moved = before;
            moveEntry(moved, entry, valueOf(after, entry));
            if (std::ranges::equal(moved[entry.variable].table, after[entry.variable].table,
                                   [](double one, double other) { return std::abs(one - other) < 1e-9; })) {
                return spellEntry(before, entry) + ": " + formatNumber(valueOf(after, entry));
            }
        }
    }
    throw InputError(message("More than one entry has been moved."));
}

Examiner::Examiner(Exercise exercise, double mostCompiled)
    : exercise_(std::move(exercise)), network_(exercise_.situation.project().network),
      classifier_(exercise_.situation.classifier()), mostCompiled_(mostCompiled) {}

Examiner::~Examiner() = default;

Judgement Examiner::judge(std::string_view answer, const Control& control) {
    answer = trimmed(answer);
    try {
        switch (exercise_.task) {
        case Task::FindInstance: {
            const Judgement judgement = judgeInstance(answer, control);
            return judgement.outcome != Outcome::Wrong || mayHaveInstance(control)
                       ? judgement
                       : Judgement{Outcome::NotKnown,
                                   message("No instance is of this kind, so this exercise has no answer.")};
        }
        case Task::MoveEntry:
            return judgeMove(answer, control);
        case Task::TypePosterior:
        case Task::TypeSensitivity:
            return judgeReal(answer, control);
        case Task::TypeRobustness:
        case Task::TypeInstanceCount:
            return judgeCount(answer, control);
        default:
            return judgeFeatures(answer, control);
        }
    } catch (const LimitError& error) {
        control.check(); // the caller's own limit ends more than this answer
        return {Outcome::NotKnown, error.cause()};
    }
}

bool Examiner::isSmall() const {
    return jointStateCount(network_, classifier_.features) <= mostCompiled_;
}

const Diagram& Examiner::diagram(const Control& control) {
    if (!diagram_) {
        diagram_ = std::make_unique<Diagram>(compile(network_, classifier_, {.sift = false}, control));
    }
    return *diagram_;
}

Reasoner& Examiner::reasoner(const Control& control) {
    if (!reasoner_) {
        reasoner_ = makeReasoner(network_, classifier_, isSmall() ? &diagram(control) : nullptr,
                                 {.seconds = 10, .listSeconds = 5, .gistSeconds = 5});
    }
    return *reasoner_;
}

const Answer& Examiner::explanation(const Control& control) {
    if (!explanation_) {
        const Situation& situation = exercise_.situation;
        const Question question{toInstance(classifier_, situation.evidence), situation.project().baselines};
        explanation_ = std::make_unique<Answer>(reasoner(control).explain(question, control));
    }
    return *explanation_;
}

Judgement Examiner::judgeInstance(std::string_view answer, const Control& control) {
    const std::vector<Observation> states = observationsIn(network_, answer);
    for (const Observation& state : states) {
        featureOfVariable(network_, classifier_, state.variable); // throws for any other variable
    }
    const Evidence evidence = toEvidence(network_, states);
    for (const int variable : classifier_.features) {
        if (evidence[variable] == unobserved) {
            throw InputError(message("An instance has a state for every feature, but %1 has none.",
                                     displayNames(network_)[variable]));
        }
    }
    const int decision = classify(network_, classifier_, evidence, control).decision;
    if (decision == impossible) {
        return wrong(message("This instance is impossible, so it has no decision."));
    }
    if (exercise_.decision && decision != *exercise_.decision) {
        return wrong(message("This instance gets the decision %1.", decisionNames(network_, classifier_)[decision]));
    }
    if (!exercise_.robustness) {
        return right();
    }
    const Robustness known = reasoner(control).gist(toInstance(classifier_, evidence), control).robustness;
    return judgeRobustness(*exercise_.robustness, known,
                           *exercise_.robustness < known.least ? message("This instance is more robust than that.")
                                                               : message("This instance is less robust than that."));
}

bool Examiner::mayHaveInstance(const Control& control) {
    if (!mayHaveInstance_ && isSmall()) {
        const auto [counts, samples] = robustnessHistogram(diagram(control), control);
        bool found = samples > 0;
        for (int decision = 0; decision < std::ssize(counts); ++decision) {
            for (int robustness = 0; robustness < std::ssize(counts[decision]); ++robustness) {
                found = found || (exercise_.decision.value_or(decision) == decision &&
                                  exercise_.robustness.value_or(robustness) == robustness &&
                                  !counts[decision][robustness].isZero());
            }
        }
        mayHaveInstance_ = found;
    }
    return mayHaveInstance_.value_or(true);
}

Judgement Examiner::judgeFeatures(std::string_view answer, const Control& control) {
    std::vector<int> features;
    for (const int variable : variablesIn(network_, answer)) {
        features.push_back(featureOfVariable(network_, classifier_, variable));
    }
    std::ranges::sort(features);
    if (!explanation(control).hasReasons()) {
        return explanation(control).decision == impossible ? withoutDecision() : unsettled();
    }
    return exercise_.task == Task::SelectContrastive          ? judgeContrastive(features, control)
           : exercise_.task == Task::SelectMinimumCardinality ? judgeMinimumCardinality(features, control)
                                                              : judgeSufficient(features, control);
}

std::optional<bool> Examiner::canOverturn(const std::vector<int>& free, const Control& control) {
    const Answer& known = explanation(control);
    const Instance held = withdrawing(known.instance, free);
    const Lookup lookup =
        reasoner_->find(reasoner_->completionsOf(held), otherThan(known.decision), known.instance, control);
    return lookup.found || lookup.known ? std::optional(lookup.found.has_value()) : std::nullopt;
}

Judgement Examiner::judgeSufficient(const std::vector<int>& features, const Control& control) {
    FeatureSet others = unobservedFeatures(keepingOnly(explanation(control).instance, features));
    const std::optional<bool> tooFew = canOverturn(others, control);
    if (tooFew == true) {
        return wrong(message("These features do not fix the decision: the others can still change it."));
    }
    if (exercise_.task == Task::SelectShortestSufficient) {
        return tooFew ? judgeLength(features.size(), explanation(control).sufficient, control) : unsettled();
    }
    bool settled = tooFew.has_value();
    for (const int feature : features) {
        others.push_back(feature);
        const std::optional<bool> needed = canOverturn(others, control);
        others.pop_back();
        if (needed == false) {
            return wrong(message("These features fix the decision, but one of them can be dropped."));
        }
        settled = settled && needed.has_value();
    }
    return settled ? right() : unsettled();
}

Judgement Examiner::judgeContrastive(const std::vector<int>& features, const Control& control) {
    const std::optional<bool> enough = canOverturn(features, control);
    if (enough == false) {
        return wrong(message("No change of these features alone gives another decision."));
    }
    bool settled = enough.has_value();
    for (const int feature : features) {
        std::vector<int> rest = features;
        std::erase(rest, feature);
        const std::optional<bool> spare = canOverturn(rest, control);
        if (spare == true) {
            return wrong(message("These features can change the decision, but one of them is not needed for it."));
        }
        settled = settled && spare.has_value();
    }
    return settled ? right() : unsettled();
}

Judgement Examiner::judgeMinimumCardinality(const std::vector<int>& features, const Control& control) {
    const Answer& known = explanation(control);
    const Instance baselines =
        baselinesFor(network_, classifier_, known.decision, exercise_.situation.project().baselines);
    const Evidence kept = toEvidence(network_, classifier_, keeping(known.instance, features, baselines));
    if (classify(network_, classifier_, kept, control).decision != known.decision) {
        return wrong(message("With the other features at their baselines, the decision is lost."));
    }
    return judgeLength(features.size(), known.minimumCardinality, control);
}

Judgement Examiner::judgeMove(std::string_view answer, const Control& control) const {
    const std::size_t colon = answer.rfind(':');
    if (colon == std::string_view::npos) {
        throw InputError(message("This action takes the form “%1”.", "VARIABLE = STATE | PARENT = STATE, …: NUMBER"));
    }
    const Situation& situation = exercise_.situation;
    TableEntry entry = entryIn(network_, answer.substr(0, colon));
    double x = numberIn(answer.substr(colon + 1), 0, 1);
    const int stateCount = network_[entry.variable].stateCount();
    if (stateCount < 2) {
        throw InputError(message("This entry is alone in its row, so it cannot move."));
    }
    if (situation.entry && entry != *situation.entry) {
        if (stateCount > 2 || entry.variable != situation.entry->variable || entry.row != situation.entry->row) {
            return wrong(message("Move %1, and no other entry.",
                                 describeEntry(network_, displayNames(network_), *situation.entry)));
        }
        entry = *situation.entry; // in a row of two, moving either is the same change
        x = 1 - x;
    }
    const auto decisionAt = [&](double value) {
        Network moved = network_;
        moveEntry(moved, entry, value);
        return classify(moved, classifier_, situation.evidence, control).decision;
    };
    const int before = classify(network_, classifier_, situation.evidence, control).decision;
    if (before == impossible) {
        return withoutDecision();
    }
    // Every score is a straight line in x, so the values that keep the decision form one stretch around x0.
    const auto keeps = [&](int decision) { return decision == before || decision == impossible; };
    if (situation.entry && keeps(decisionAt(0)) && keeps(decisionAt(1)) && keeps(decisionAt(x))) {
        return {Outcome::NotKnown,
                message("No value of this entry changes the decision, so this exercise has no answer.")};
    }
    const int after = decisionAt(x);
    if (after == impossible) {
        return wrong(message("Here the evidence is impossible, so there is no decision."));
    }
    if (after == before) {
        return wrong(message("The decision is still %1.", decisionNames(network_, classifier_)[before]));
    }
    const double x0 = valueOf(network_, entry);
    if (const auto within = exercise_.within;
        within && std::abs(x - x0) > *within && decisionAt(x - std::copysign(*within, x - x0)) != before) {
        return wrong(message("The decision has changed, but it did so more than %1 earlier.", *within));
    }
    return right();
}

Judgement Examiner::judgeReal(std::string_view answer, const Control& control) const {
    const bool isPosterior = exercise_.task == Task::TypePosterior;
    const double stated = isPosterior && answer.ends_with('%')
                              ? numberIn(answer.substr(0, answer.size() - 1), 0, 100) / 100
                              : numberIn(answer, 0, isPosterior ? 1 : 1e12);
    const Situation& situation = exercise_.situation;
    if (classify(network_, classifier_, situation.evidence, control).decision == impossible) {
        return withoutDecision();
    }
    const Target target =
        situation.target.empty() ? defaultTarget(network_, classifier_, situation.evidence, control) : situation.target;
    const SensitivityAnalysis analysis = analyseSensitivity(network_, target, situation.evidence, control);
    double truth = analysis.posterior;
    if (!isPosterior) {
        const auto found = std::ranges::find(analysis.entries, *situation.entry, &EntrySensitivity::entry);
        truth = found == analysis.entries.end() ? 0 : found->value();
    }
    const double within = exercise_.within.value_or(isPosterior ? 0.005 : std::max(0.005, truth / 100));
    return std::abs(stated - truth) <= within + tieTolerance
               ? right()
               : wrong(stated < truth ? message("That is too small.") : message("That is too large."));
}

Judgement Examiner::judgeCount(std::string_view answer, const Control& control) {
    if (answer.empty() || answer.find_first_not_of("0123456789") != std::string_view::npos) {
        throw InputError(message("“%1” is not a whole number, written with digits only.", excerpt(answer)));
    }
    const Message otherwise = message("That is not the number.");
    if (exercise_.task == Task::TypeInstanceCount) {
        answer.remove_prefix(std::min(answer.find_first_not_of('0'), answer.size() - 1));
        const Outcomes outcomes = countOutcomes(diagram(control), control);
        return outcomes.decisions[*exercise_.decision].text() == answer ? right() : wrong(otherwise);
    }
    const Answer& known = explanation(control);
    if (!known.hasReasons()) {
        return known.decision == impossible ? withoutDecision() : unsettled();
    }
    const double stated = parseNumber(answer).value_or(HUGE_VAL);
    return stated > static_cast<double>(classifier_.features.size())
               ? wrong(otherwise)
               : judgeRobustness(static_cast<int>(stated), known.robustness, otherwise);
}

} // namespace oddscope::lessons
