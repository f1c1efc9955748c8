#include "app/cli/conflict.h"
#include "app/cli/explain_output.h"

#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

Json statesAsJson(const Printable& answer, const Instance& instance) {
    Json states = Json::object();
    for (int feature = 0; feature < std::ssize(instance); ++feature) {
        const Variable& variable = answer.variable(feature);
        addMember(states, variable.name,
                  instance[feature] == unobserved ? Json() : Json(variable.states[instance[feature]]));
    }
    return states;
}

Json changeAsJson(const Printable& answer, const FeatureSet& features, const Instance& changed) {
    Json change = Json::object();
    for (const int feature : features) {
        addMember(change, answer.variable(feature).name, answer.variable(feature).states[changed[feature]]);
    }
    return change;
}

void addDecision(Json& json, const Printable& answer) {
    const bool decided = answer.hasReasons();
    const Robustness& robustness = answer.robustness;
    json["decision"] = decided ? Json(answer.decisions[answer.decision]) : Json();
    json["possible"] = answer.decision != impossible;
    json["guaranteed"] = answer.decision == notKnown ? Json() : Json(decided);
    json["posterior"] = decided ? Json(answer.classification.posteriors[answer.decision]) : Json();
    json["robustness"] = decided && robustness.number() ? Json(*robustness.number()) : Json();
    json["robustness_bounds"] =
        decided && !robustness.isConstant()
            ? Json::array({robustness.least, robustness.most == Robustness::endless ? Json() : Json(robustness.most)})
            : Json();
    json["posteriors"] = Json::object();
    json["completions"] = answer.completions ? Json::object() : Json();
    for (std::size_t decision = 0; decision < answer.decisions.size(); ++decision) {
        json["posteriors"][answer.decisions[decision]] = answer.classification.posteriors[decision];
        if (answer.completions) {
            json["completions"][answer.decisions[decision]] = answer.completions->decisions[decision].text();
        }
    }
    json["impossible_completions"] = answer.completions ? Json(answer.completions->impossible.text()) : Json();
    json["conflict"] =
        answer.decision == impossible ? conflictAsJson(answer.network(), answer.evidence(), answer.conflict) : Json();
}

void addLists(Json& json, const Printable& answer) {
    bool complete = answer.decision != notKnown;
    for (const auto& [key, reasons] : {std::pair{"sufficient", &answer.sufficient},
                                       {"contrastive", &answer.contrastive},
                                       {"minimum_cardinality", &answer.minimumCardinality}}) {
        Json lists = Json::array();
        for (const FeatureSet& set : reasons->first(answer.limit, answer.listing)) {
            Json& names = lists.emplace_back(Json::array());
            for (const int feature : set) {
                names.push_back(answer.variable(feature).name);
            }
        }
        json[key] = std::move(lists);
        const bool applies = (answer.hasReasons() || answer.decision == notKnown) &&
                             (reasons != &answer.minimumCardinality || isWhole(answer.instance));
        json["totals"][key] = reasons->complete || !applies ? Json(reasons->count().text()) : Json();
        json["first_is_shortest"][key] = reasons->provenShortest;
        complete = complete && (!applies || answer.listsAll(*reasons));
    }
    json["complete"] = complete;
    json["changes"] = Json::array();
    for (const FeatureSet& set : answer.contrastive.first(answer.limit, answer.listing)) {
        json["changes"].push_back(
            changeAsJson(answer, set, answer.reasoner.changeFor(answer, set, answer.listing).instance));
    }
}

} // namespace

Json explanationAsJson(const Printable& answer) {
    Json json = {{"engine", answer.engine == Engine::Diagram ? "diagram" : "search"},
                 {"instance", statesAsJson(answer, answer.instance)}};
    addDecision(json, answer);
    addLists(json, answer);
    json["proven_minimal"] = answer.provenMinimal;
    json["proven_shortest"] = answer.provenShortest;
    if (answer.witnesses) {
        json["witnesses"] = Json::object();
        for (const auto& [feature, witness] : *answer.witnesses) {
            addMember(json["witnesses"], answer.variable(feature).name,
                      changeAsJson(answer, answer.differences(witness.instance), witness.instance));
        }
    }
    json["baselines"] = statesAsJson(answer, answer.baselines);
    json["in_reasons"] = Json::object();
    for (int feature = 0; feature < std::ssize(answer.roles); ++feature) {
        addMember(json["in_reasons"], answer.variable(feature).name, wordFor(answer.roles[feature]));
    }
    return json;
}

} // namespace oddscope::cli
