#include "app/cli/output.h"
#include "app/cli/verify_output.h"
#include "core/explain/feature_sets.h"
#include "core/explain/verify/rule_text.h"
#include "core/network/names.h"

#include <algorithm>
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

const char* yesOrNo(const PairLookup& lookup, const char* ifFound, const char* ifNone) {
    return !lookup.known ? "not known" : lookup.found ? ifFound : ifNone;
}

std::string percentOf(int part, int whole) {
    return rounded(whole == 0 ? 0 : 100.0 * part / whole, 3) + "%";
}

class FindingsPrinter {
public:
    explicit FindingsPrinter(const Project& project)
        : network_(project.network), names_(project.network, project.classifier) {}

    void decisions(const std::vector<Probability>& probabilities) const {
        Rows rows{{"decision", "probability"}};
        for (std::size_t decision = 0; decision < decisions_.size(); ++decision) {
            rows.push_back({decisions_[decision], probabilityText(probabilities[decision])});
        }
        std::cout << "Decisions:\n";
        printTable(rows);
        printSamplingNote(probabilities.front());
        std::cout << "  Counting the instances needs the whole diagram (--engine diagram).\n";
    }

    void decisions(const Outcomes& outcomes, const std::vector<Probability>& probabilities) const {
        const Count total = outcomes.total();
        Rows rows{{"decision", "instances", "share", "probability"}};
        const auto addRow = [&](int decision, const Count& count, const Probability& probability) {
            rows.push_back({nameOf(decisions_, decision), count.text(), rounded(100 * count.shareOf(total), 3) + "%",
                            probabilityText(probability)});
        };
        for (int decision = 0; decision < std::ssize(decisions_); ++decision) {
            addRow(decision, outcomes.decisions[decision], probabilities[decision]);
        }
        if (!outcomes.impossible.isZero()) {
            addRow(impossible, outcomes.impossible, {});
        }
        std::cout << "Decisions:\n";
        printTable(rows);
        printSamplingNote(probabilities.front());
    }

    void effects(const std::vector<EffectFinding>& found, const MonotonicityFinding& monotonicity) const {
        Rows rows;
        for (int feature = 0; feature < std::ssize(found); ++feature) {
            rows.push_back({names_.feature(feature), found[feature].name().text()});
        }
        std::cout << "\nEffects:\n";
        printTable(rows);
        if (std::ranges::any_of(found, [](const EffectFinding& effect) { return !effect.kind(); })) {
            std::cout << "  The search could not settle every effect. A --time-limit lets it go on for longer.\n";
        }
        std::cout << "\nMonotonic: " << yesOrNo(monotonicity.breach, "no", "yes");
        if (monotonicity.breach.found && !monotonicity.reversalKnown) {
            std::cout << "; whether reversing some features would help is not known";
        } else if (monotonicity.breach.found && monotonicity.reversed) {
            const std::vector<std::string> names = names_.features(*monotonicity.reversed);
            std::cout << ", but it would be after reversing " << joinNames(names, names.size());
        }
        std::cout << '\n';
        pair(monotonicity.breach);
    }

    void rule(const CheckedRule& checked) const {
        const RuleFinding& verdict = checked.verdict;
        std::cout << "\nRule " << ruleText(network_, checked.rule) << ": ";
        if (verdict.vacuous) {
            std::cout << "holds, but no possible instance meets its condition\n";
        } else if (!verdict.exception.known) {
            std::cout << "not known; no exception was found, and none was ruled out\n";
        } else if (!verdict.exception.found) {
            std::cout << "holds" << (verdict.covered ? " (instances covered: " + verdict.covered->text() + ")" : "")
                      << '\n';
        } else {
            std::cout << "fails";
            if (verdict.covered && verdict.exceptions) {
                std::cout << " (exceptions: " << verdict.exceptions->text() << " of " << verdict.covered->text() << ")";
            }
            std::cout << '\n';
            decided(verdict.exception.found->instance, verdict.exception.found->decision);
        }
    }

    void bias(const CheckedBias& checked) const {
        std::cout << "\nBiased with respect to " << joinNames(namesOf(network_, checked.protectedVariables)) << ": "
                  << yesOrNo(checked.ofClassifier, "yes", "no") << '\n';
        pair(checked.ofClassifier);
        if (checked.given && !checked.ofDecision.known) {
            std::cout << "Whether the given decision is biased is not known.\n";
        } else if (checked.given) {
            std::cout << "The given decision is " << (checked.ofDecision.found ? "biased" : "not biased") << ".\n";
            pair(checked.ofDecision);
        }
        if (checked.ofTable) {
            tableBias(*checked.ofTable);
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
    void tableBias(const TableBias& bias) const {
        const auto flipped = static_cast<int>(bias.flips.size());
        std::cout << "\nRows whose decision the protected features can flip: " << flipped << " of " << bias.rows << " ("
                  << percentOf(flipped, bias.rows) << ").\n";
        if (bias.unsettled > 0) {
            std::cout << "Rows for which that is not known: " << bias.unsettled << ".\n";
        }
        if (bias.undecided > 0) {
            std::cout << "Rows left out, as they are impossible or have a bad cell: " << bias.undecided << ".\n";
        }
        for (const TableBias::OfFeature& of : bias.features) {
            std::cout << '\n'
                      << names_.feature(of.feature) << " alone can flip " << of.flips << " ("
                      << percentOf(of.flips, bias.rows) << "). The decisions in its groups:\n";
            Rows rows{{"group", "rows"}};
            rows.front().insert(rows.front().end(), decisions_.begin(), decisions_.end());
            for (const TableBias::Group& group : of.groups) {
                rows.push_back(
                    {group.state == unobserved ? "(not given)" : names_.variable(of.feature).states[group.state],
                     std::to_string(group.rows)});
                for (const int count : group.decisions) {
                    rows.back().push_back(percentOf(count, group.rows));
                }
            }
            printTable(rows);
        }
        Rows rows{{"line", "decision", "becomes", "with"}};
        for (const TableBias::Flip& flip : bias.flips) {
            std::vector<std::string> parts;
            for (const auto& [feature, state] : flip.change.states) {
                parts.push_back(names_.feature(feature) + '=' + names_.variable(feature).states[state]);
            }
            rows.push_back({std::to_string(flip.line), decisions_[flip.decision], decisions_[flip.change.decision],
                            joinNames(parts, parts.size())});
        }
        if (flipped > 0) {
            std::cout << "\nThe rows that can be flipped:\n";
            printTable(rows);
        }
    }

    std::string states(const Instance& instance) const {
        return names_.statesText(observedFeatures(instance), instance);
    }
    void decided(const Instance& instance, int decision) const {
        std::cout << "  " << states(instance) << " gets " << decisions_[decision] << ".\n";
    }
    void pair(const PairLookup& lookup) const {
        if (const std::optional<InstancePair>& found = lookup.found) {
            decided(found->first, found->firstDecision);
            std::cout << "  With " << names_.statesText(found->differingFeatures(), found->second) << " it gets "
                      << decisions_[found->secondDecision] << ".\n";
        }
    }

    const Network& network_;
    Naming names_;
    const std::vector<std::string>& decisions_ = names_.decisions();
};

} // namespace

void printFindings(const Project& project, const Verification& verification) {
    const FindingsPrinter printer(project);
    if (verification.outcomes) {
        printer.decisions(*verification.outcomes, verification.probabilities);
    } else {
        printer.decisions(verification.probabilities);
    }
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
