#include "core/explain/verify/rule_text.h"

#include "core/base/error.h"
#include "core/base/trim.h"
#include "core/network/names.h"

#include <algorithm>

namespace oddscope {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// An '&' may be part of a name, as in "R&D". It parts two terms if a variable follows it or, so that a misspelt one is
/// reported as such, if it is the last before the next '=' and stands between blanks.
bool partsTerms(const Network& network, std::string_view text, std::size_t at) {
    const std::size_t sign = text.find('=', at);
    if (text[at] != '&' || sign == nowhere || text.find('=') > at) {
        return false;
    }
    const std::string_view name = text.substr(at + 1, sign - at - (text[sign - 1] == '!' ? 2 : 1));
    return network.find(trimmed(name)) || (text.substr(at - 1, 3) == " & " && name.find('&') == nowhere);
}

std::vector<std::string_view> splitTerms(const Network& network, std::string_view text) {
    std::vector<std::string_view> terms;
    while (!trimmed(text).empty()) {
        std::size_t end = 0;
        while (end < text.size() && !partsTerms(network, text, end)) {
            ++end;
        }
        terms.push_back(trimmed(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return terms;
}

struct Term {
    StateChoice choice;
    bool negated = false;
};

Term parseTerm(const Network& network, std::string_view text) {
    const std::size_t sign = text.find('=');
    if (sign == nowhere) {
        throw InputError(message("\"%1\" should have the form VARIABLE=STATE.", text));
    }
    Term term;
    term.negated = sign > 0 && text[sign - 1] == '!';
    term.choice.variable = variableNamed(network, trimmed(text.substr(0, term.negated ? sign - 1 : sign)));
    const Variable& variable = network[term.choice.variable];
    std::string_view rest = trimmed(text.substr(sign + 1));
    while (rest.find('|') != nowhere && std::ranges::find(variable.states, rest) == variable.states.end()) {
        term.choice.states.push_back(stateNamed(variable, trimmed(rest.substr(0, rest.find('|')))));
        rest = trimmed(rest.substr(rest.find('|') + 1));
    }
    term.choice.states.push_back(stateNamed(variable, rest));
    return term;
}

void parseConditions(IfThenRule& rule, const Network& network, const Classifier& classifier, std::string_view text) {
    std::vector<bool> mentioned(classifier.features.size());
    for (const std::string_view words : splitTerms(network, text)) {
        const auto [choice, negated] = parseTerm(network, words);
        const Variable& variable = network[choice.variable];
        const int feature = featureOfVariable(network, classifier, choice.variable);
        if (mentioned[feature]) {
            throw InputError(
                message("The rule names %1 twice. For any of several states, write %1=A|B.", variable.name));
        }
        mentioned[feature] = true;
        const std::size_t before = rule.conditions.size();
        for (int state = 0; state < variable.stateCount(); ++state) {
            if ((std::ranges::find(choice.states, state) != choice.states.end()) != negated) {
                rule.conditions.push_back({choice.variable, state});
            }
        }
        if (rule.conditions.size() == before) {
            throw InputError(message("\"%1\" leaves %2 no state.", words, variable.name));
        }
    }
}

void parseConclusion(IfThenRule& rule, const Network& network, const Classifier& classifier, std::string_view text) {
    const std::vector<std::string> names = decisionNames(network, classifier);
    const bool negated = text.starts_with("not ") && std::ranges::find(names, text) == names.end();
    text = negated ? trimmed(text.substr(4)) : text;
    if (const auto found = std::ranges::find(names, text); found != names.end()) {
        setConclusion(rule, network, classifier, static_cast<int>(found - names.begin()), negated);
        return;
    }
    if (text.find('=') == nowhere) {
        throw InputError(message("There is no decision \"%1\". Did you mean %2? The decisions are %3.", text,
                                 names[nearestName(text, names)], joinNames(names)));
    }
    rule.negated = negated;
    for (const std::string_view words : splitTerms(network, text)) {
        const Term term = parseTerm(network, words);
        if (term.choice.states.size() > 1 || (term.negated && classifier.classes.size() > 1)) {
            throw InputError(message("A rule concludes one decision or, after \"not\", any but one."));
        }
        rule.conclusion.push_back({term.choice.variable, term.choice.states.front()});
        rule.negated = rule.negated != term.negated;
    }
    admittedDecisions(network, classifier, rule);
}

} // namespace

IfThenRule parseRule(const Network& network, const Classifier& classifier, std::string_view text) {
    const std::size_t spaced = text.rfind(" -> ");
    const std::size_t arrow = spaced == nowhere ? text.rfind("->") : spaced + 1;
    if (arrow == nowhere) {
        throw InputError(message("The rule \"%1\" has no \"->\". Write it as \"A=yes & B=no -> DECISION\".", text));
    }
    IfThenRule rule;
    parseConditions(rule, network, classifier, text.substr(0, arrow));
    parseConclusion(rule, network, classifier, trimmed(text.substr(arrow + 2)));
    return rule;
}

std::string ruleText(const Network& network, const IfThenRule& rule) {
    std::string text;
    for (const StateChoice& choice : groupConditions(rule)) {
        const Variable& variable = network[choice.variable];
        text += (text.empty() ? "" : "& ") + variable.name;
        for (std::size_t at = 0; at < choice.states.size(); ++at) {
            text += (at == 0 ? "=" : "|") + variable.states[choice.states[at]];
        }
        text += ' ';
    }
    text += rule.negated ? "-> not" : "->";
    for (std::size_t at = 0; at < rule.conclusion.size(); ++at) {
        const Variable& variable = network[rule.conclusion[at].variable];
        text += (at == 0 ? " " : " & ") + variable.name + '=' + variable.states[rule.conclusion[at].state];
    }
    return text;
}

} // namespace oddscope
