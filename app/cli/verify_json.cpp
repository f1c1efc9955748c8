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

/// Null where it is not known.
template <typename Outcome>
Json whetherFound(const Outcome& lookup, bool ifFound) {
    return lookup.known ? Json(lookup.found.has_value() == ifFound) : Json();
}

Json countOrNull(const std::optional<Count>& count) {
    return count ? Json(count->text()) : Json();
}

class FindingsWriter {
public:
    explicit FindingsWriter(const Project& project)
        : network_(project.network), names_(project.network, project.classifier) {}

    void addEffects(Json& json, const Verification& verification) const {
        json["effect"] = Json::object();
        json["witnesses"] = Json::object();
        for (int feature = 0; feature < std::ssize(verification.effects); ++feature) {
            const EffectFinding& effect = verification.effects[feature];
            addMember(json["effect"], names_.feature(feature), effect.kind() ? Json(effect.name().text()) : Json());
            addMember(json["witnesses"], names_.feature(feature),
                      {{"raises", pair(effect.raises)},
                       {"lowers", pair(effect.lowers)},
                       {"can_raise", whetherFound(effect.raises, true)},
                       {"can_lower", whetherFound(effect.lowers, true)}});
        }
        json["monotonic"] = whetherFound(verification.monotonicity.breach, false);
        json["counterexample"] = pair(verification.monotonicity.breach);
        json["reversal_known"] = verification.monotonicity.reversalKnown;
        const std::optional<std::vector<int>>& reversed = verification.monotonicity.reversed;
        json["monotonic_after_reversing"] = reversed ? Json(names_.features(*reversed)) : Json();
    }

    void addDecisions(Json& json, const Verification& verification) const {
        const std::optional<Outcomes>& outcomes = verification.outcomes;
        for (std::size_t decision = 0; decision < decisions_.size(); ++decision) {
            Json& own = json["decisions"][decisions_[decision]];
            own = {{"instances", outcomes ? Json(outcomes->decisions[decision].text()) : Json()},
                   {"share", outcomes ? Json(outcomes->decisions[decision].shareOf(outcomes->total())) : Json()},
                   {"probability", probabilityAsJson(verification.probabilities[decision])}};
            if (verification.robustness) {
                own["robustness"] = Json::array();
                for (const Count& count : verification.robustness->counts[decision]) {
                    own["robustness"].push_back(count.text());
                }
            }
        }
        json["impossible"] = outcomes ? Json(outcomes->impossible.text()) : Json();
        if (verification.robustness) {
            json["robustness_samples"] = verification.robustness->samples;
        }
    }

    Json rule(const CheckedRule& checked) const {
        const RuleFinding& verdict = checked.verdict;
        const std::optional<DecidedInstance>& exception = verdict.exception.found;
        return {{"rule", ruleText(network_, checked.rule)},
                {"holds", whetherFound(verdict.exception, false)},
                {"covered", countOrNull(verdict.vacuous ? Count() : verdict.covered)},
                {"exceptions", countOrNull(verdict.exception.provenNone() ? Count() : verdict.exceptions)},
                {"counterexample", exception ? decided(exception->instance, exception->decision) : Json()}};
    }

    Json bias(const CheckedBias& checked) const {
        Json json = {{"protected", namesOf(network_, checked.protectedVariables)},
                     {"biased", whetherFound(checked.ofClassifier, true)},
                     {"counterexample", pair(checked.ofClassifier)}};
        if (checked.given) {
            json["decision"] = {{"biased", whetherFound(checked.ofDecision, true)},
                                {"counterexample", pair(checked.ofDecision)}};
        }
        if (checked.ofTable) {
            json["cases"] = tableBias(*checked.ofTable);
        }
        return json;
    }

    Json comparison(const NamedComparison& named) const {
        Json changes = Json::array();
        for (const DecisionChange& change : named.result.changes) {
            changes.push_back({{"other", nameOrNull(named.otherDecisions, change.otherDecision)},
                               {"decision", nameOrNull(decisions_, change.decision)},
                               {"instances", change.instances.text()},
                               {"probability", probabilityAsJson(change.probability)},
                               {"example", names_.statesAsJson(change.example)}});
        }
        return {{"same", named.result.same()},
                {"instances", named.result.changed.text()},
                {"probability", probabilityAsJson(named.result.probability)},
                {"changes", changes}};
    }

private:
    Json tableBias(const TableBias& bias) const {
        Json features = Json::object();
        for (const TableBias::OfFeature& of : bias.features) {
            Json groups = Json::array();
            for (const TableBias::Group& group : of.groups) {
                Json counts = Json::object();
                Json rates = Json::object();
                for (std::size_t decision = 0; decision < decisions_.size(); ++decision) {
                    addMember(counts, decisions_[decision], group.decisions[decision]);
                    addMember(rates, decisions_[decision], 1.0 * group.decisions[decision] / group.rows);
                }
                groups.push_back(
                    {{"state",
                      group.state == unobserved ? Json() : Json(names_.variable(of.feature).states[group.state])},
                     {"rows", group.rows},
                     {"decisions", counts},
                     {"rates", rates}});
            }
            addMember(features, names_.feature(of.feature), {{"flipped", of.flips}, {"groups", groups}});
        }
        Json flips = Json::array();
        for (const TableBias::Flip& flip : bias.flips) {
            Json change = Json::object();
            for (const auto& [feature, state] : flip.change.states) {
                addMember(change, names_.feature(feature), names_.variable(feature).states[state]);
            }
            Json alone = Json::array();
            for (const TableBias::Change& single : flip.alone) {
                alone.push_back(names_.feature(single.firstFeature()));
            }
            flips.push_back({{"line", flip.line},
                             {"decision", decisions_[flip.decision]},
                             {"change", change},
                             {"becomes", decisions_[flip.change.decision]},
                             {"flipped_by", alone}});
        }
        return {{"rows", bias.rows},           {"undecided", bias.undecided}, {"flipped", bias.flips.size()},
                {"unsettled", bias.unsettled}, {"features", features},        {"flips", flips}};
    }

    Json decided(const Instance& instance, int decision) const {
        return {{"instance", names_.statesAsJson(instance)}, {"decision", decisions_[decision]}};
    }
    Json pair(const PairLookup& lookup) const {
        const std::optional<InstancePair>& found = lookup.found;
        return found ? Json::array(
                           {decided(found->first, found->firstDecision), decided(found->second, found->secondDecision)})
                     : Json();
    }

    const Network& network_;
    Naming names_;
    const std::vector<std::string>& decisions_ = names_.decisions();
};

} // namespace

void printFindingsAsJson(const Project& project, const Verification& verification) {
    const FindingsWriter writer(project);
    Json json;
    json["engine"] = wordFor(verification.outcomes ? Engine::Diagram : Engine::Search);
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
