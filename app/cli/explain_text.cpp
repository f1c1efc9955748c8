#include "app/cli/conflict.h"
#include "app/cli/explain_output.h"
#include "core/explain/feature_sets.h"

#include <iostream>

namespace oddscope::cli {
namespace {

std::string robustnessText(const Robustness& robustness) {
    if (robustness.isSettled()) {
        return robustness.isConstant() ? "none (the decision is constant)" : std::to_string(robustness.least);
    }
    return robustness.most == Robustness::endless
               ? "at least " + std::to_string(robustness.least) + " (no change has been found)"
               : "between " + std::to_string(robustness.least) + " and " + std::to_string(robustness.most);
}

void printReasons(const Printable& answer, const std::string& title, const Reasons& reasons,
                  const std::function<std::string(const FeatureSet&)>& lineOf) {
    std::cout << '\n' << title << '\n';
    std::size_t printed = 0;
    const auto print = [&](const FeatureSet& set) {
        std::cout << "  " << lineOf(set) << '\n';
        return ++printed < answer.limit && std::cout.good();
    };
    reasons.forEach(print, answer.listing);
    if (!reasons.complete && printed == 0) {
        std::cout << "  None has been found, but there may be some.\n";
    } else if (!reasons.complete) {
        std::cout << (reasons.count() > printed ? "  There are more; --limit lists more. "
                      : answer.cutShort         ? "  A limit cut this list short. "
                                                : "  There may be more. ")
                  << (reasons.provenShortest  ? "The first is proven shortest.\n"
                      : reasons.provenMinimal ? "The first is not proven shortest.\n"
                                              : "The first works, but a part of it might be enough.\n");
    } else if (!answer.listsAll(reasons)) {
        std::cout << "  These are the first " << printed << " of " << reasons.count().text()
                  << ", shortest first. --limit lists more.\n";
    } else if (printed == 0) {
        std::cout << "  There are none.\n";
    }
}

void printCompletions(const Printable& answer) {
    std::vector<std::vector<std::string>> rows = {{"decision", "completions", "posterior"}};
    for (int decision = 0; decision < std::ssize(answer.names.decisions()); ++decision) {
        rows.push_back({answer.names.decision(decision),
                        answer.completions ? answer.completions->decisions[decision].text() : "not counted",
                        rounded(answer.classification.posteriors[decision], 6)});
    }
    if (answer.completions && !answer.completions->impossible.isZero()) {
        rows.push_back({"(impossible)", answer.completions->impossible.text()});
    }
    printTable(rows);
}

void printFeatures(const Printable& answer) {
    std::vector<std::vector<std::string>> rows = {
        {"feature", "state", "in reasons", answer.baselines.empty() ? "" : "baseline"}};
    for (int feature = 0; feature < std::ssize(answer.instance); ++feature) {
        const Variable& variable = answer.names.variable(feature);
        const int state = answer.instance[feature];
        rows.push_back({variable.name, state == unobserved ? "(unobserved)" : variable.states[state],
                        wordFor(answer.roles[feature]),
                        answer.baselines.empty() ? "" : variable.states[answer.baselines[feature]]});
    }
    std::cout << '\n';
    printTable(rows);
}

void printWitnesses(const Printable& answer) {
    std::cout << "\nWhy the first reason needs each of its features\n";
    for (const int feature : answer.reason) {
        std::cout << "  Without " << answer.names.feature(feature) << ": ";
        if (const auto found = answer.witnesses->find(feature); found == answer.witnesses->end()) {
            std::cout << "not known\n";
        } else {
            const auto& [other, decision] = found->second;
            std::cout << answer.names.statesText(answer.differences(other), other) << " gives "
                      << answer.names.decision(decision) << '\n';
        }
    }
}

} // namespace

FeatureSet Printable::differences(const Instance& other) const {
    FeatureSet features;
    for (int feature = 0; feature < std::ssize(instance); ++feature) {
        if (other[feature] != instance[feature]) {
            features.push_back(feature);
        }
    }
    return features;
}

const char* wordFor(Role role) {
    switch (role) {
    case Role::Every:
        return "every";
    case Role::Some:
        return "some";
    case Role::None:
        return "none";
    case Role::Unknown:
        break;
    }
    return "unknown";
}

void printDecision(const Printable& answer) {
    const bool whole = isWhole(answer.instance);
    if (answer.decision == impossible) {
        std::cout << "The instance is impossible: its probability is zero, so it has no decision.\n"
                  << describeConflict(answer.network(), answer.evidence(), answer.conflict) << '\n';
        return;
    }
    if (answer.hasReasons()) {
        std::cout << (whole ? "Decision: " : "Guaranteed decision: ") << answer.names.decision(answer.decision) << '\n'
                  << "Posterior: " << rounded(answer.classification.posteriors[answer.decision], 6) << '\n'
                  << "Robustness: " << robustnessText(answer.robustness) << '\n';
    } else {
        std::cout << (answer.decision == notKnown ? "Whether a decision is guaranteed is not known."
                                                  : "No decision is guaranteed.")
                  << " These features have no --given: "
                  << joinNames(answer.names.features(unobservedFeatures(answer.instance))) << '\n';
    }
    if (!whole) {
        printCompletions(answer);
    }
}

void printExplanations(const Printable& answer) {
    const auto asObserved = [&](const FeatureSet& set) { return answer.names.statesText(set, answer.instance); };
    const auto asChanged = [&](const FeatureSet& set) {
        const DecidedInstance other = answer.reasoner.changeFor(answer, set, answer.listing);
        return answer.names.statesText(set, other.instance) + (isWhole(answer.instance) ? " gives " : " can give ") +
               answer.names.decision(other.decision);
    };
    printFeatures(answer);
    printReasons(answer, "Sufficient reasons (PI explanations)" + answer.wishes, answer.sufficient, asObserved);
    if (answer.witnesses) {
        printWitnesses(answer);
    }
    printReasons(answer, "Contrastive reasons", answer.contrastive, asChanged);
    if (isWhole(answer.instance)) {
        printReasons(answer, "MC explanations", answer.minimumCardinality, asObserved);
    }
}

} // namespace oddscope::cli
