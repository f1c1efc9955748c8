#include "core/advice/recourse.h"

#include "core/advice/cheapest_changes.h"
#include "core/base/error.h"
#include "core/explain/feature_sets.h"
#include "core/inference/case_classifier.h"
#include "core/network/edit/terms.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

std::vector<std::vector<double>> costsByState(const Network& network, const Classifier& classifier,
                                              const RecourseQuestion& question) {
    std::vector<std::vector<double>> costs;
    for (std::size_t feature = 0; feature < question.instance.size(); ++feature) {
        const Variable& variable = network[classifier.features[feature]];
        const auto [freedom, cost] = question.terms.empty() ? ChangeTerms() : question.terms[feature];
        const int own = question.instance[feature];
        std::vector<double>& byState = costs.emplace_back();
        for (int state = 0; state < variable.stateCount(); ++state) {
            const bool allowed =
                freedom == Freedom::Any || freedom == (state > own ? Freedom::OnlyUp : Freedom::OnlyDown);
            byState.push_back(state == own ? 0 : allowed ? cost : HUGE_VAL);
        }
    }
    return costs;
}

/// An engine takes any state that works, often the most extreme. People want the nearest.
class RemedyMaker {
public:
    RemedyMaker(const Network& network, const Classifier& classifier, const advice::ChangeOffer& offer)
        : network_(network), classifier_(classifier), offer_(offer), inference_(network, classifier) {}

    Remedy make(Instance instance, const Control& control) {
        while (moveCloser(instance, control)) {
        }
        const Classification after = classifyWhole(instance, control);
        Remedy remedy{changedFeatures(offer_.home, instance), instance, after.decision,
                      after.posteriors[after.decision]};
        for (const int feature : remedy.features) {
            remedy.cost += offer_.costs[feature][instance[feature]];
        }
        return remedy;
    }

private:
    Classification classifyWhole(const Instance& instance, const Control& control) {
        control.check();
        return inference_.classify(toEvidence(network_, classifier_, instance), control);
    }

    bool moveCloser(Instance& instance, const Control& control) {
        bool moved = false;
        for (std::size_t feature = 0; feature < instance.size(); ++feature) {
            const int home = offer_.home[feature];
            const int step = instance[feature] > home ? 1 : -1;
            for (int state = home + step; (instance[feature] - state) * step > 0; state += step) {
                Instance closer = instance;
                closer[feature] = state;
                if (offer_.wanted(classifyWhole(closer, control).decision)) {
                    instance = std::move(closer);
                    moved = true;
                }
            }
        }
        return moved;
    }

    const Network& network_;
    const Classifier& classifier_;
    const advice::ChangeOffer& offer_;
    CaseClassifier inference_;
};

} // namespace

std::vector<ChangeTerms> changeTerms(const Project& project) {
    std::vector<ChangeTerms> terms;
    for (const int variable : project.classifier.features) {
        terms.push_back({freedomOf(project, variable), termsOf(project, variable).changeCost});
    }
    return terms;
}

void validate(const Network& network, const Classifier& classifier, const RecourseQuestion& question) {
    std::vector<std::string> missing;
    for (std::size_t feature = 0; feature < question.instance.size(); ++feature) {
        const Variable& variable = network[classifier.features[feature]];
        requireCost(variable, question.terms.empty() ? 1 : question.terms[feature].cost);
        if (question.instance[feature] == unobserved) {
            missing.push_back(variable.name);
        }
    }
    if (!missing.empty()) {
        throw InputError(message("Recourse needs a state for every feature. These have none: %1", joinNames(missing)));
    }
}

Recourse findRecourse(const Network& network, const Classifier& classifier, const Diagram* diagram,
                      const RecourseQuestion& question, const SearchOptions& options, const Control& control) {
    validate(network, classifier, question);
    advice::ChangeOffer offer{
        question.instance, costsByState(network, classifier, question), {}, std::max<std::size_t>(question.listed, 1)};
    Recourse recourse{diagram != nullptr ? Engine::Diagram : Engine::Search,
                      classify(network, classifier, toEvidence(network, classifier, offer.home), control).decision};
    if (recourse.decision == impossible) {
        return recourse;
    }
    offer.wanted = question.wanted ? sameAs(*question.wanted) : otherThan(recourse.decision);
    const advice::CheapestChanges found =
        offer.wanted(recourse.decision) ? advice::CheapestChanges{{{offer.home, recourse.decision}}, 0, true, true}
        : diagram != nullptr            ? advice::changesInDiagram(*diagram, offer, control)
                                        : advice::changesBySearch(network, classifier, offer, options, control);
    recourse.provenCheapest = found.provenCheapest;
    recourse.complete = found.complete;
    recourse.cutShort = found.cutShort;

    RemedyMaker maker(network, classifier, offer);
    for (const DecidedInstance& change : found.changes) {
        try {
            recourse.remedies.push_back(maker.make(change.instance, control));
        } catch (const LimitError&) { // what has been found is given although the time is up
            recourse.remedies.push_back(maker.make(change.instance, Control::none()));
        }
    }
    std::ranges::stable_sort(recourse.remedies, {}, &Remedy::cost);
    recourse.leastCost =
        found.provenCheapest && !found.changes.empty() ? recourse.remedies.front().cost : found.leastCost;
    return recourse;
}

} // namespace oddscope
