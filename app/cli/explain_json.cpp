#include "app/cli/conflict.h"
#include "app/cli/explain_output.h"

#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

void addDecision(Json& json, const Printable& answer) {
    const bool decided = answer.hasReasons();
    const std::vector<std::string>& decisions = answer.names.decisions();
    json["decision"] = decided ? Json(decisions[answer.decision]) : Json();
    json["possible"] = answer.decision != impossible;
    json["guaranteed"] = answer.decision == notKnown ? Json() : Json(decided);
    json["posterior"] = decided ? Json(answer.classification.posteriors[answer.decision]) : Json();
    json["robustness"] = decided ? robustnessAsJson(answer.robustness) : Json();
    json["robustness_bounds"] = decided ? robustnessBoundsAsJson(answer.robustness) : Json();
    json["posteriors"] = Json::object();
    json["completions"] = answer.completions ? Json::object() : Json();
    for (std::size_t decision = 0; decision < decisions.size(); ++decision) {
        json["posteriors"][decisions[decision]] = answer.classification.posteriors[decision];
        if (answer.completions) {
            json["completions"][decisions[decision]] = answer.completions->decisions[decision].text();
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
            lists.push_back(answer.names.features(set));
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
            answer.names.statesAsJson(set, answer.reasoner.changeFor(answer, set, answer.listing).instance));
    }
}

} // namespace

Json explanationAsJson(const Printable& answer) {
    Json json = {{"engine", wordFor(answer.engine)}, {"instance", answer.names.statesAsJson(answer.instance)}};
    addDecision(json, answer);
    addLists(json, answer);
    json["proven_minimal"] = answer.provenMinimal;
    json["proven_shortest"] = answer.provenShortest;
    if (answer.witnesses) {
        json["witnesses"] = Json::object();
        for (const auto& [feature, witness] : *answer.witnesses) {
            addMember(json["witnesses"], answer.names.feature(feature),
                      answer.names.statesAsJson(answer.differences(witness.instance), witness.instance));
        }
    }
    json["baselines"] = answer.names.statesAsJson(answer.baselines);
    json["in_reasons"] = Json::object();
    for (int feature = 0; feature < std::ssize(answer.roles); ++feature) {
        addMember(json["in_reasons"], answer.names.feature(feature), wordFor(answer.roles[feature]));
    }
    return json;
}

} // namespace oddscope::cli
