#include "core/advice/probable_reason.h"

#include "core/advice/probable_search.h"
#include "core/base/error.h"
#include "core/explain/feature_sets.h"
#include "core/search/search_reasoner.h"

#include <algorithm>
#include <bit>

namespace oddscope {
namespace {

/// Above this it takes millions of draws to tell a set from a guarantee.
constexpr double highestSampledConfidence = 0.9999;

/// By set of candidates, as bits: the masses of the instances that agree with the findings on that set.
std::optional<std::vector<advice::Masses>> massesOfEverySet(const advice::Staying& staying,
                                                            const ProbableQuestion& question,
                                                            const FeatureSet& candidates, const Control& control) {
    if (std::exp2(candidates.size()) > question.draws.exactEntries) {
        return std::nullopt;
    }
    std::vector<advice::Masses> bySet;
    const auto add = [&](std::size_t set, const advice::Masses& masses) {
        bySet[set].staying += masses.staying;
        bySet[set].leaving += masses.leaving;
    };
    const auto addByAgreement = [&](const std::vector<int>& states, const advice::Masses& masses) {
        bySet.resize(std::size_t{1} << candidates.size());
        std::size_t agreeing = 0;
        for (std::size_t at = 0; at < candidates.size(); ++at) {
            agreeing |= static_cast<std::size_t>(states[at] == question.findings[candidates[at]]) << at;
        }
        add(agreeing, masses);
    };
    const Instance nothing(question.findings.size(), unobserved);
    if (!staying.forEachCompletion(nothing, candidates, question.draws.exactEntries, addByAgreement)) {
        return std::nullopt;
    }
    // So far a set has what agrees on it alone. Each round adds what also agrees on one more candidate.
    for (std::size_t bit = 1; bit < bySet.size(); bit *= 2) {
        control.check();
        for (std::size_t set = bit; set < bySet.size(); set = (set + 1) | bit) {
            add(set ^ bit, bySet[set]);
        }
    }
    return bySet;
}

/// Of the shortest sets that reach the confidence, the likeliest.
void takeShortest(const std::vector<advice::Masses>& bySet, const FeatureSet& candidates, double confidence,
                  ProbableReason& result) {
    std::optional<std::size_t> best;
    for (std::size_t set = 0; set < bySet.size(); ++set) {
        if (best && std::popcount(set) > std::popcount(*best)) {
            continue;
        }
        const Probability probability = bySet[set].probability();
        if (reachesConfidence(probability, confidence) &&
            (!best || std::popcount(set) < std::popcount(*best) || probability.value > result.probability.value)) {
            best = set;
            result.probability = probability;
        }
    }
    result.exhaustive = true;
    if (best) {
        result.features.emplace();
        for (std::size_t at = 0; at < candidates.size(); ++at) {
            if (((*best >> at) & 1U) != 0) {
                result.features->push_back(candidates[at]);
            }
        }
    }
}

void takeGuarantee(const Network& network, const Classifier& classifier, const Instance& findings,
                   ProbableReason& result, const Control& control) {
    constexpr double seconds = 5;
    const Gist gist = makeSearchReasoner(network, classifier, {.gistSeconds = seconds})->gist(findings, control);
    if (gist.decision == result.decision) {
        result.features = gist.reason;
        result.probability = {1};
    }
    result.cutShort = gist.decision == notKnown || (result.features && !gist.provenMinimal);
}

} // namespace

ProbableReason probableReason(const Network& network, const Classifier& classifier, const ProbableQuestion& question,
                              const Control& control) {
    const bool inRange = question.confidence > 0 && question.confidence <= 1;
    if (!inRange) {
        throw InputError(message("A confidence must be above 0 and at most 1, and %1 is not.", question.confidence));
    }
    const Instance& findings = question.findings;
    ProbableReason result{classify(network, classifier, toEvidence(network, classifier, findings), control).decision};
    if (result.decision == impossible) {
        return result;
    }
    const Instance allowed = withdrawing(findings, question.avoid);
    const FeatureSet candidates = observedFeatures(allowed);
    try {
        const advice::Staying staying(network, classifier, result.decision, control);
        if (const auto bySet = massesOfEverySet(staying, question, candidates, control)) {
            takeShortest(*bySet, candidates, question.confidence, result);
        } else if (question.confidence > highestSampledConfidence) {
            takeGuarantee(network, classifier, allowed, result, control);
        } else {
            result.seed = question.draws.seed;
            advice::ProbableSearch(network, classifier, question, result, control).run(candidates);
        }
    } catch (const LimitError&) {
        result.cutShort = true;
        if (!result.features && candidates.size() == findings.size()) {
            result.features = candidates;
            result.probability = {1};
        }
    }
    return result;
}

} // namespace oddscope
