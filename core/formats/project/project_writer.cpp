#include "core/formats/export/quoting.h"
#include "core/formats/files.h"
#include "core/formats/project/project_file.h"
#include "core/formats/writers/writing.h"

#include <cmath>

namespace oddscope {
namespace {

using namespace formats;

/// Lays JSON out with one row, name or observation to a line, so that a small edit makes a small diff.
class ProjectWriter {
public:
    explicit ProjectWriter(const Project& project) : project_(project), network_(project.network) {}

    std::string write() {
        open("", '{');
        line("format", jsonLiteral(projectFormatName));
        line("version", std::to_string(projectVersion));
        optionalText("name", network_.name);
        optionalText("description", network_.description);
        writeClassifier(project_.classifier);
        open("variables", '[');
        for (const Variable& variable : network_.variables) {
            writeVariable(variable);
        }
        close(']');
        observations("baselines", project_.baselines);
        optionalList("instances", project_.instances, [&](const NamedInstance& instance) {
            open("", '{');
            line("name", jsonLiteral(instance.name));
            observations("observations", instance.observations);
            close('}');
        });
        optionalList("rules", project_.rules, [&](const IfThenRule& rule) {
            open("", '{');
            observations("if", rule.conditions);
            observations("then", rule.conclusion);
            line("negated", rule.negated ? "true" : "false");
            close('}');
        });
        variables("protected", project_.protectedFeatures);
        variables("order", project_.featureOrder);
        optionalList("intervals", project_.intervals, [&](const Intervals& intervals) {
            line("", "{\"variable\": " + nameOf(intervals.variable) + ", \"cuts\": " + numbers(intervals.cuts) + '}');
        });
        optionalList("terms", project_.terms, [&](const FeatureTerms& terms) { writeTerms(terms); });
        optionalList("aliases", project_.aliases, [&](const CellAlias& alias) {
            const auto [variable, state] = alias.meaning;
            line("", "{\"variable\": " + nameOf(variable) + ", \"text\": " + jsonLiteral(alias.text) +
                         ", \"state\": " + jsonLiteral(network_.variables.at(variable).states.at(state)) + '}');
        });
        observations("findings", project_.inHand.findings);
        observations("example", project_.inHand.example);
        optionalText("cases", project_.inHand.casesFile);
        optionalText("cases_encoding", project_.inHand.casesEncoding);
        optionalText("cases_sheet", project_.inHand.casesSheet);
        optionalText("cases_decimal_mark", project_.inHand.casesDecimalMark);
        if (const auto& rows = project_.inHand.casesHeaderRows) {
            line("cases_header_rows", std::to_string(*rows));
        }
        if (const auto& marks = project_.inHand.casesMissing) {
            line("cases_missing", '[' + literalList(*marks, jsonLiteral) + ']');
        }
        close('}');
        return std::move(text_ += '\n');
    }

private:
    void writeClassifier(const Classifier& classifier) {
        if (classifier == Classifier()) {
            return;
        }
        open("classifier", '{');
        variables("classes", classifier.classes);
        variables("features", classifier.features);
        line("rule", jsonLiteral(classifier.rule == Rule::Threshold ? thresholdRuleName : mostProbableRuleName));
        line("threshold", number(classifier.threshold));
        if (!classifier.classes.empty()) {
            const std::vector<std::string>& states = network_.variables.at(classifier.classes.front()).states;
            if (static_cast<std::size_t>(classifier.positiveState) < states.size()) {
                line("positive", jsonLiteral(states[classifier.positiveState]));
            }
        }
        close('}');
    }

    void writeVariable(const Variable& variable) {
        open("", '{');
        line("name", jsonLiteral(variable.name));
        optionalText("label", variable.label);
        line("states", '[' + literalList(variable.states, jsonLiteral) + ']');
        if (!variable.parents.empty()) {
            line("parents", '[' + joined(variable.parents, ", ", [&](int parent) { return nameOf(parent); }) + ']');
        }
        if (variable.position) {
            line("position", numbers(std::vector{variable.position->x, variable.position->y}));
        }
        open("table", '[');
        for (std::size_t row = 0; row < variable.rowCount(); ++row) {
            line("", numbers(variable.row(row)));
        }
        close(']');
        close('}');
    }

    void writeTerms(const FeatureTerms& terms) {
        std::string text = "{\"variable\": " + nameOf(terms.variable);
        if (terms.testCost != 1) {
            text += ", \"test_cost\": " + number(terms.testCost);
        }
        if (terms.changeCost != 1) {
            text += ", \"change_cost\": " + number(terms.changeCost);
        }
        if (terms.freedom) {
            text += ", \"change\": " + jsonLiteral(freedomNames[static_cast<std::size_t>(*terms.freedom)]);
        }
        line("", text + '}');
    }

    static std::string number(double value) {
        if (!std::isfinite(value)) {
            throw InputError(message("The project holds the value %1, which cannot be saved.", value));
        }
        return formatNumber(value);
    }

    static std::string numbers(std::span<const double> values) { return '[' + joined(values, ", ", number) + ']'; }

    std::string nameOf(int variable) const { return jsonLiteral(network_.variables.at(variable).name); }

    void variables(std::string_view key, const std::vector<int>& all) {
        optionalList(key, all, [&](int variable) { line("", nameOf(variable)); });
    }

    void observations(std::string_view key, const std::vector<Observation>& all) {
        optionalList(key, all, [&](const Observation& observation) {
            const std::string name = nameOf(observation.variable);
            line("",
                 '[' + name + ", " + jsonLiteral(network_[observation.variable].states.at(observation.state)) + ']');
        });
    }

    template <typename Item, typename Write>
    void optionalList(std::string_view key, const std::vector<Item>& items, Write writeItem) {
        if (items.empty()) {
            return;
        }
        open(key, '[');
        for (const Item& item : items) {
            writeItem(item);
        }
        close(']');
    }

    void optionalText(std::string_view key, const std::string& text) {
        if (!text.empty()) {
            line(key, jsonLiteral(text));
        }
    }

    /// An empty key makes an item of a list.
    void line(std::string_view key, std::string_view value) {
        if (!text_.empty()) {
            text_ += text_.back() == '{' || text_.back() == '[' ? "\n" : ",\n";
        }
        text_.append(2 * depth_, ' ');
        if (!key.empty()) {
            text_.append("\"").append(key).append("\": ");
        }
        text_ += value;
    }

    void open(std::string_view key, char bracket) {
        line(key, {&bracket, 1});
        ++depth_;
    }

    void close(char bracket) { text_.append("\n").append(2 * --depth_, ' ') += bracket; }

    const Project& project_;
    const Network& network_;
    std::string text_;
    std::size_t depth_ = 0;
};

} // namespace

std::string projectText(const Project& project) {
    requireWritable(project.network);
    return ProjectWriter(project).write();
}

} // namespace oddscope
