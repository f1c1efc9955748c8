#include "app/cli/output.h"
#include "app/cli/verify_output.h"
#include "core/explain/verify/rule_text.h"
#include "core/network/names.h"

#include <iostream>

namespace oddscope::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string probabilityText(const Probability& probability) {
    return rounded(probability.value) + (probability.samples == 0 ? "" : " +/- " + rounded(probability.margin(), 2));
}

std::string nameOf(const std::vector<std::string>& decisions, int decision) {
    return decision == impossible ? "(impossible)" : decisions[decision];
}

void printSamplingNote(const Probability& probability) {
    if (probability.samples > 0) {
        std::cout << "  Probabilities are from " << probability.samples << " samples, with 95% confidence.\n";
    }
}

class FindingsPrinter : public FindingsOutput {
public:
    using FindingsOutput::FindingsOutput;

    void decisions(const Outcomes& outcomes, const std::vector<Probability>& probabilities) const {
        const Count total = outcomes.total();
        Rows rows{{"decision", "instances", "share", "probability"}};
        const auto addRow = [&](int decision, const Count& count, const Probability& probability) {
            rows.push_back({nameOf(decisions_, decision), count.text(), rounded(100 * count.shareOf(total), 3) + "%",
                            probabilityText(probability)});
        };
        for (int decision = 0; decision < diagram_.decisionCount(); ++decision) {
            addRow(decision, outcomes.decisions[decision], probabilities[decision]);
        }
        if (!outcomes.impossible.isZero()) {
            addRow(impossible, outcomes.impossible, {});
        }
        std::cout << "Decisions:\n";
        printTable(rows);
        printSamplingNote(probabilities.front());
    }

    void effects(const std::vector<FeatureEffect>& found, const Monotonicity& monotonicity) const {
        Rows rows;
        for (std::size_t feature = 0; feature < features_.size(); ++feature) {
            rows.push_back({features_[feature], effectName(found[feature].kind()).text()});
        }
        std::cout << "\nEffects:\n";
        printTable(rows);
        std::cout << "\nMonotonic: " << (monotonicity.holds() ? "yes" : "no");
        if (!monotonicity.holds() && monotonicity.reversed) {
            std::vector<std::string> names;
            for (const int feature : *monotonicity.reversed) {
                names.push_back(features_[feature]);
            }
            std::cout << ", but it would be after reversing " << joinNames(names, names.size());
        }
        std::cout << '\n';
        pair(monotonicity.counterexample);
    }

    void rule(const CheckedRule& checked) const {
        const RuleVerdict& verdict = checked.verdict;
        std::cout << "\nRule " << ruleText(project_.network, checked.rule) << ": ";
        if (verdict.covered.isZero()) {
            std::cout << "holds, but no possible instance meets its condition\n";
        } else if (verdict.holds()) {
            std::cout << "holds (instances covered: " << verdict.covered.text() << ")\n";
        } else {
            std::cout << "fails (exceptions: " << verdict.exceptions.text() << " of " << verdict.covered.text()
                      << ")\n";
            decided(*verdict.counterexample);
        }
    }

    void bias(const CheckedBias& checked) const {
        std::cout << "\nBiased with respect to " << joinNames(namesOf(project_.network, checked.protectedVariables))
                  << ": " << (checked.ofClassifier ? "yes" : "no") << '\n';
        pair(checked.ofClassifier);
        if (checked.given) {
            std::cout << "The given decision is " << (checked.ofDecision ? "biased" : "not biased") << ".\n";
            pair(checked.ofDecision);
        }
    }

    void robustness(const RobustnessHistogram& histogram) const {
        Rows rows{{"robustness"}};
        rows.front().insert(rows.front().end(), decisions_.begin(), decisions_.end());
        for (std::size_t value = 0; value < histogram.counts.front().size(); ++value) {
            std::vector<std::string> row{value == 0 ? "none" : std::to_string(value)};
            bool any = false;
            for (const std::vector<Count>& counts : histogram.counts) {
                row.push_back(counts[value].text());
                any = any || !counts[value].isZero();
            }
            if (any) {
                rows.push_back(row);
            }
        }
        std::cout << "\nInstances by robustness:\n";
        printTable(rows);
        if (histogram.samples > 0) {
            std::cout << "  Estimated from " << histogram.samples << " samples of each decision.\n";
        }
    }

    void comparison(const NamedComparison& named) const {
        const Comparison& result = named.result;
        if (result.same()) {
            std::cout << "\nCompared: the two classifiers agree on every instance.\n";
            return;
        }
        std::cout << "\nCompared: the two classifiers differ on " << result.changed.text() << " of "
                  << result.total.text() << " instances, with probability " << probabilityText(result.probability)
                  << " in this network.\n";
        Rows rows{{"other", "this", "instances", "probability", "example"}};
        for (const DecisionChange& change : result.changes) {
            rows.push_back({nameOf(named.otherDecisions, change.otherDecision), nameOf(decisions_, change.decision),
                            change.instances.text(), probabilityText(change.probability), states(change.example)});
        }
        printTable(rows);
        printSamplingNote(result.probability);
    }

private:
    /// Those that `base`, if there is one, does not have.
    std::string states(const Instance& instance, const Instance& base = {}) const {
        std::vector<std::string> parts;
        for (std::size_t feature = 0; feature < features_.size(); ++feature) {
            if (base.empty() || base[feature] != instance[feature]) {
                const Variable& variable = project_.network[project_.classifier.features[feature]];
                parts.push_back(variable.name + '=' + variable.states[instance[feature]]);
            }
        }
        return joinNames(parts, parts.size());
    }
    void decided(const Instance& instance) const {
        std::cout << "  " << states(instance) << " gets " << decisions_[diagram_.evaluate(instance)] << ".\n";
    }
    void pair(const std::optional<InstancePair>& found) const {
        if (found) {
            decided(found->first);
            std::cout << "  With " << states(found->second, found->first) << " it gets "
                      << decisions_[found->secondDecision] << ".\n";
        }
    }
};

} // namespace

void printFindings(const Project& project, const Diagram& diagram, const Verification& verification) {
    const FindingsPrinter printer(project, diagram);
    printer.decisions(verification.outcomes, verification.probabilities);
    printer.effects(verification.effects, verification.monotonicity);
    for (const CheckedRule& rule : verification.rules) {
        printer.rule(rule);
    }
    if (verification.bias) {
        printer.bias(*verification.bias);
    }
    if (verification.robustness) {
        printer.robustness(*verification.robustness);
    }
    if (verification.comparison) {
        printer.comparison(*verification.comparison);
    }
}

} // namespace oddscope::cli
