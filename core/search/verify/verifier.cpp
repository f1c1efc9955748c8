#include "core/search/verify/verifier.h"

#include "core/explain/verify/bias.h"
#include "core/search/verify/search_verifier.h"

#include <algorithm>

namespace oddscope {
namespace {

class DiagramVerifier final : public Verifier {
public:
    DiagramVerifier(const Network& network, const Classifier& classifier, const Diagram& diagram)
        : network_(network), classifier_(classifier), diagram_(diagram) {}

    std::vector<Probability> probabilities(const Control& control) override {
        return decisionProbabilities(network_, classifier_, diagram_, {}, control);
    }

    std::vector<EffectFinding> effects(const Control& control, const EffectListener& /*early*/) override {
        std::vector<EffectFinding> findings;
        for (FeatureEffect& effect : featureEffects(diagram_, control)) {
            findings.push_back({{std::move(effect.raises)}, {std::move(effect.lowers)}});
        }
        return findings;
    }

    MonotonicityFinding monotonicity(const std::vector<EffectFinding>& effects, const Control& control) override {
        const Monotonicity found = checkMonotonicity(diagram_, search::foundEffects(effects), control);
        return {{found.counterexample}, found.reversed};
    }

    RuleFinding rule(const IfThenRule& rule, const Control& control) override {
        const RuleVerdict verdict = checkRule(network_, classifier_, diagram_, rule, control);
        RuleFinding finding{{}, verdict.covered.isZero(), verdict.covered, verdict.exceptions};
        if (verdict.counterexample) {
            finding.exception.found = {*verdict.counterexample, diagram_.evaluate(*verdict.counterexample)};
        }
        return finding;
    }

    PairLookup bias(const FeatureSet& protectedFeatures, const Control& control) override {
        return {findBias(diagram_, protectedFeatures, control)};
    }

    PairLookup biasOfDecision(const FeatureSet& protectedFeatures, const Instance& whole,
                              const Control& /*control*/) override {
        return {findBiasOfDecision(diagram_, protectedFeatures, whole)};
    }

private:
    const Network& network_;
    const Classifier& classifier_;
    const Diagram& diagram_;
};

} // namespace

std::optional<Effect> EffectFinding::kind() const {
    if (!raises.known || !lowers.known) {
        return std::nullopt;
    }
    if (raises.found) {
        return lowers.found ? Effect::Mixed : Effect::Increasing;
    }
    return lowers.found ? Effect::Decreasing : Effect::Irrelevant;
}

Message EffectFinding::name() const {
    if (const std::optional<Effect> settled = kind()) {
        return effectName(*settled);
    }
    if (raises.known) {
        return raises.found ? message("increasing or mixed") : message("decreasing or irrelevant");
    }
    if (lowers.known) {
        return lowers.found ? message("decreasing or mixed") : message("increasing or irrelevant");
    }
    return message("not known");
}

MonotonicityFinding monotonicityAtAGlance(const std::vector<EffectFinding>& effects) {
    const auto lowering = std::ranges::find_if(effects, [](const auto& effect) { return !!effect.lowers.found; });
    return {lowering == effects.end() ? PairLookup{std::nullopt, false} : lowering->lowers, std::nullopt,
            std::ranges::any_of(effects, [](const auto& effect) { return effect.kind() == Effect::Mixed; })};
}

FeatureSet protectedFeaturesOf(const Project& project) {
    FeatureSet features;
    for (int feature = 0; feature < std::ssize(project.classifier.features); ++feature) {
        if (std::ranges::count(project.protectedFeatures, project.classifier.features[feature]) > 0) {
            features.push_back(feature);
        }
    }
    return features;
}

std::unique_ptr<Verifier> makeVerifier(const Network& network, const Classifier& classifier, const Diagram* diagram,
                                       const SearchOptions& options) {
    if (diagram == nullptr) {
        return search::makeSearchVerifier(network, classifier, options);
    }
    return std::make_unique<DiagramVerifier>(network, classifier, *diagram);
}

} // namespace oddscope
