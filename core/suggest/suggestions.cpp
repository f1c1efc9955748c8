#include "core/suggest/suggestions.h"

#include "core/compile/budget.h"
#include "core/network/graph.h"
#include "core/network/yes_no.h"
#include "core/suggest/candidates.h"
#include "core/suggest/constant.h"

#include <algorithm>

namespace oddscope {
namespace {

using compiler::Relevance;
using suggesting::Candidate;

Suggestion withAffordable(const Network& network, int variable, const std::vector<int>& wanted,
                          const Relevance& relevance, const Control& control) {
    constexpr double seconds = 0.8;
    const std::vector<int> ranked = relevance.ranked({variable}, wanted);
    Classifier classifier = withYesPositive(network, makeClassifier(network, {variable}, ranked));
    const std::size_t kept = compiler::affordableFeatures(network, classifier, seconds, control);
    classifier.features.resize(kept);
    std::ranges::sort(classifier.features);
    return {std::move(classifier), {ranked.begin() + static_cast<std::ptrdiff_t>(kept), ranked.end()}};
}

std::optional<OfferedClassifier> tryCandidate(const Network& network, Candidate candidate, std::size_t fewestFeatures,
                                              const Relevance& relevance, const Control& control) {
    for (const std::vector<int>& wanted : suggesting::featureChoices(network, candidate)) {
        if (wanted.size() < fewestFeatures) {
            continue;
        }
        Suggestion suggestion = withAffordable(network, candidate.variable, wanted, relevance, control);
        if (suggestion.classifier.features.size() < fewestFeatures) {
            continue;
        }
        if (std::optional<Classifier> deciding = withDecidingRule(network, suggestion.classifier, control)) {
            return OfferedClassifier{{std::move(*deciding), std::move(suggestion.leftOut)}, candidate.purpose};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<OfferedClassifier> offerClassifiers(const Network& network, std::size_t most, const Control& control) {
    if (network.size() == 0 || most == 0) {
        return {};
    }
    validate(network);
    const Relevance relevance(network, control);
    std::vector<Candidate> candidates = suggesting::rankedCandidates(network, relevance, control);
    constexpr std::size_t mostTried = 16;
    candidates.resize(std::min(candidates.size(), mostTried));
    std::vector<OfferedClassifier> offers;
    VariableSet taken(network.size());
    for (const Candidate candidate : candidates) {
        if (offers.size() == most || taken[candidate.variable]) {
            continue;
        }
        if (auto offer = tryCandidate(network, candidate, 2, relevance, control)) {
            taken[candidate.variable] = true;
            offers.push_back(std::move(*offer));
        }
    }
    for (std::size_t at = 0; offers.empty() && at < candidates.size(); ++at) {
        if (auto offer = tryCandidate(network, candidates[at], 1, relevance, control)) {
            offers.push_back(std::move(*offer));
        }
    }
    if (offers.empty()) {
        offers.push_back({suggestClassifier(network, control)});
        offers.back().classifier = withYesPositive(network, offers.back().classifier);
    }
    return offers;
}

Suggestion offerFeatures(const Network& network, const std::vector<int>& classes, const Control& control) {
    validate(network);
    if (classes.size() == 1) {
        const int variable = classes.front();
        const bool isLeaf = std::ranges::count(leavesOf(network), variable) > 0;
        std::vector<int> wanted = suggesting::featureChoices(network, {variable, Purpose::Diagnose}).front();
        if (std::vector<int> causes = suggesting::featureChoices(network, {variable, Purpose::Predict}).front();
            (isLeaf || wanted.size() < 3) && causes.size() > wanted.size()) {
            wanted = std::move(causes);
        }
        return withAffordable(network, variable, wanted, Relevance(network, control), control);
    }
    return suggestFeatures(network, classes, control);
}

} // namespace oddscope
