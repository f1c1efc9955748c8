#include "app/cli/explain_advice.h"

#include "app/cli/advice_input.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {

Options ExplainAdvice::options() {
    return Options{{"--confidence", "D", "Add a probable reason: findings that alone give the decision this often"},
                   {"--widen", "", "Widen the first reason to sets and ranges of states"},
                   {"--avoid", "V", "Give only reasons that do without this feature", true},
                   {"--use", "V", "Give only sufficient reasons that need this feature", true}} +
           drawOptions();
}

ExplainAdvice::ExplainAdvice(const Arguments& arguments, const Project& project)
    : arguments_(arguments), project_(project), confidence_(readConfidence(arguments)),
      wishes_{readFeatures(arguments, project, "--avoid"), readFeatures(arguments, project, "--use")} {
    validate(project.network, project.classifier, wishes_);
}

void ExplainAdvice::findProbable(const Instance& instance) {
    if (confidence_) {
        Control control;
        setLimits(arguments_, control, 0.4);
        probable_ = probableReason(project_.network, project_.classifier,
                                   {instance, *confidence_, wishes_.avoid, readDrawOptions(arguments_)}, control);
    }
}

const Control& ExplainAdvice::limitsOfExplain(const Control& whole) {
    if (wishes_.empty() && !arguments_.has("--widen")) {
        return whole;
    }
    setLimits(arguments_, explaining_, confidence_ ? 0.3 : 0.5);
    return explaining_;
}

void ExplainAdvice::refine(Printable& answer, const ChosenEngine& engine, const Control& control) {
    if (!answer.hasReasons()) {
        return;
    }
    // These take a question for each feature or state, so one that is too hard is given up early.
    SearchOptions options = engine.searchOptions();
    options.seconds = std::max(1.0, arguments_.timeLimit().value_or(0) / 50);
    const auto reasoner = makeReasoner(project_.network, project_.classifier, engine.diagram(), options);
    if (!wishes_.empty()) {
        chosen_ = chooseReasons(*reasoner, answer, wishes_, answer.limit, control);
        answer.sufficient = chosen_->reasons;
        const std::vector<FeatureSet> first = answer.sufficient.first(1);
        answer.reason = first.empty() ? FeatureSet() : first.front();
        answer.provenMinimal = !first.empty() && answer.sufficient.provenMinimal;
        answer.provenShortest = answer.sufficient.provenShortest;
        const auto wish = [&](const char* verb, const FeatureSet& features) {
            if (!features.empty()) {
                answer.wishes +=
                    (answer.wishes.empty() ? " that " : " and ") + (verb + joinNames(answer.names.features(features)));
            }
        };
        wish("avoid ", wishes_.avoid);
        wish("use ", wishes_.use);
    }
    if (arguments_.has("--widen") && !answer.sufficient.count().isZero()) {
        widened_ = widenReason(*reasoner, answer, answer.reason, project_.intervals, control);
    }
}

bool ExplainAdvice::cutShort() const {
    return (probable_ && probable_->cutShort) || (chosen_ && chosen_->cutShort) || (widened_ && widened_->cutShort);
}

void ExplainAdvice::addTo(Json& json, const Printable& answer) const {
    if (!wishes_.avoid.empty()) {
        const DecidedInstance* obstacle = chosen_ && chosen_->obstacle ? &*chosen_->obstacle : nullptr;
        json["obstacle"] =
            obstacle ? answer.names.statesAsJson(answer.differences(obstacle->instance), obstacle->instance) : Json();
    }
    if (arguments_.has("--widen")) {
        json["widened"] = widened_ ? Json::object() : Json();
        for (const auto& [feature, states] : widened_.value_or(WidenedReason()).conditions) {
            Json& names = addMember(json["widened"], answer.names.feature(feature), Json::array());
            for (const int state : states) {
                names.push_back(answer.names.variable(feature).states[state]);
            }
        }
        json["proven_widest"] = widened_ && widened_->provenWidest;
    }
    if (probable_ && probable_->decision == impossible) {
        json["probable"] = Json();
    } else if (probable_) {
        const std::optional<FeatureSet>& features = probable_->features;
        json["probable"] = {
            {"decision", answer.names.decision(probable_->decision)},
            {"features", features ? Json(answer.names.features(*features)) : Json()},
            {"probability", features ? estimateAsJson(probable_->probability, probable_->seed) : Json()},
            {"exhaustive", probable_->exhaustive}};
    }
}

void ExplainAdvice::printWidened() const {
    std::cout << "\nThe first reason, widened\n";
    for (const auto& [feature, states] : widened_->conditions) {
        const int variable = project_.classifier.features[feature];
        const std::string& name = project_.network[variable].name;
        std::cout << "  " << describeCondition(project_.network, project_.intervals, variable, name, states).text()
                  << '\n';
    }
    if (widened_->conditions.empty()) {
        std::cout << "  (no feature)\n";
    }
    if (!widened_->provenWidest) {
        std::cout << "  This is a guarantee, but it may be possible to widen it further.\n";
    }
}

void ExplainAdvice::printProbable(const Printable& answer) const {
    const std::string& decision = answer.names.decision(probable_->decision);
    std::cout << "\nProbable reason at a confidence of " << rounded(100 * *confidence_, 10) << "% (not a guarantee)\n";
    if (!probable_->features) {
        std::cout << (probable_->exhaustive ? "  No set of these findings leads to "
                                            : "  No set of findings was found that leads to ")
                  << decision << " so often.\n";
        return;
    }
    const bool none = probable_->features->empty();
    if (!none) {
        std::cout << "  " << answer.names.statesText(*probable_->features, answer.instance) << '\n';
    }
    std::cout << (none ? "  No finding is needed. Any" : "  Given these alone, the whole") << " instance gets "
              << decision << " with a probability of " << estimateText(probable_->probability, probable_->seed)
              << ".\n";
    if (probable_->cutShort) {
        std::cout << "  A limit stopped the work, so fewer findings might be enough.\n";
    }
}

void ExplainAdvice::print(const Printable& answer) const {
    if (chosen_ && chosen_->obstacle) {
        const auto& [other, decision] = *chosen_->obstacle;
        std::cout << "\nWhy no reason can avoid " << joinNames(answer.names.features(wishes_.avoid)) << "\n  "
                  << answer.names.statesText(answer.differences(other), other) << " gives "
                  << answer.names.decision(decision) << '\n';
    }
    if (widened_) {
        printWidened();
    }
    if (probable_ && probable_->decision != impossible) {
        printProbable(answer);
    }
}

} // namespace oddscope::cli
