#include "app/cli/output.h"
#include "app/cli/verify_output.h"
#include "core/explain/verify/rule_text.h"
#include "core/network/names.h"

#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

Json nameOrNull(const std::vector<std::string>& decisions, int decision) {
    return decision == impossible ? Json() : Json(decisions[decision]);
}

Json probabilityJson(const Probability& probability) {
    return {{"value", probability.value}, {"margin", probability.margin()}, {"samples", probability.samples}};
}

class FindingsWriter : public FindingsOutput {
public:
    using FindingsOutput::FindingsOutput;

    void addEffects(Json& json, const Verification& verification) const {
        json["effect"] = Json::object();
        json["witnesses"] = Json::object();
        for (std::size_t feature = 0; feature < features_.size(); ++feature) {
            const FeatureEffect& effect = verification.effects[feature];
            addMember(json["effect"], features_[feature], effectName(effect.kind()).text());
            addMember(json["witnesses"], features_[feature],
                      {{"raises", pair(effect.raises)}, {"lowers", pair(effect.lowers)}});
        }
        json["monotonic"] = verification.monotonicity.holds();
        json["counterexample"] = pair(verification.monotonicity.counterexample);
        Json& reversed = json["monotonic_after_reversing"];
        if (verification.monotonicity.reversed) {
            reversed = Json::array();
            for (const int feature : *verification.monotonicity.reversed) {
                reversed.push_back(features_[feature]);
            }
        }
    }

    void addDecisions(Json& json, const Verification& verification) const {
        const Outcomes& outcomes = verification.outcomes;
        const Count total = outcomes.total();
        for (std::size_t decision = 0; decision < decisions_.size(); ++decision) {
            Json& own = json["decisions"][decisions_[decision]];
            own = {{"instances", outcomes.decisions[decision].text()},
                   {"share", outcomes.decisions[decision].shareOf(total)},
                   {"probability", probabilityJson(verification.probabilities[decision])}};
            if (verification.robustness) {
                own["robustness"] = Json::array();
                for (const Count& count : verification.robustness->counts[decision]) {
                    own["robustness"].push_back(count.text());
                }
            }
        }
        json["impossible"] = outcomes.impossible.text();
        if (verification.robustness) {
            json["robustness_samples"] = verification.robustness->samples;
        }
    }

    Json rule(const CheckedRule& checked) const {
        const RuleVerdict& verdict = checked.verdict;
        return {{"rule", ruleText(project_.network, checked.rule)},
                {"holds", verdict.holds()},
                {"covered", verdict.covered.text()},
                {"exceptions", verdict.exceptions.text()},
                {"counterexample", verdict.counterexample ? decided(*verdict.counterexample) : Json()}};
    }

    Json bias(const CheckedBias& checked) const {
        Json json = {{"protected", namesOf(project_.network, checked.protectedVariables)},
                     {"biased", checked.ofClassifier.has_value()},
                     {"counterexample", pair(checked.ofClassifier)}};
        if (checked.given) {
            json["decision"] = {{"biased", checked.ofDecision.has_value()},
                                {"counterexample", pair(checked.ofDecision)}};
        }
        return json;
    }

    Json comparison(const NamedComparison& named) const {
        Json changes = Json::array();
        for (const DecisionChange& change : named.result.changes) {
            changes.push_back({{"other", nameOrNull(named.otherDecisions, change.otherDecision)},
                               {"decision", nameOrNull(decisions_, change.decision)},
                               {"instances", change.instances.text()},
                               {"probability", probabilityJson(change.probability)},
                               {"example", states(change.example)}});
        }
        return {{"same", named.result.same()},
                {"instances", named.result.changed.text()},
                {"probability", probabilityJson(named.result.probability)},
                {"changes", changes}};
    }

private:
    Json states(const Instance& instance) const {
        Json json = Json::object();
        for (std::size_t feature = 0; feature < features_.size(); ++feature) {
            addMember(json, features_[feature],
                      project_.network[project_.classifier.features[feature]].states[instance[feature]]);
        }
        return json;
    }
    Json decided(const Instance& instance) const {
        return {{"instance", states(instance)}, {"decision", decisions_[diagram_.evaluate(instance)]}};
    }
    Json pair(const std::optional<InstancePair>& found) const {
        return found ? Json::array({decided(found->first), decided(found->second)}) : Json();
    }
};

} // namespace

void printFindingsAsJson(const Project& project, const Diagram& diagram, const Verification& verification) {
    const FindingsWriter writer(project, diagram);
    Json json;
    writer.addEffects(json, verification);
    writer.addDecisions(json, verification);
    for (const CheckedRule& rule : verification.rules) {
        json["rules"].push_back(writer.rule(rule));
    }
    if (verification.bias) {
        json["bias"] = writer.bias(*verification.bias);
    }
    if (verification.comparison) {
        json["comparison"] = writer.comparison(*verification.comparison);
    }
    printJson(json);
}

} // namespace oddscope::cli
