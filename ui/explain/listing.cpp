#include "ui/explain/listing.h"

#include "core/explain/minimum_cardinality.h"
#include "core/explain/partial.h"

#include <functional>

namespace oddscope::ui {

Listing listReasons(Highlight::Kind kind, const FindingsPtr& findings, const Project& project, std::size_t most,
                    const Control& control) {
    const Diagram& diagram = *findings->compilation->diagram;
    const Instance& instance = findings->instance;
    const int decision = findings->explanation.verdict.decision.value();
    const Wording wording(project.network, project.classifier);

    const auto list = [&](const Reasons& reasons, const std::function<ListedReason(const FeatureSet&)>& describe) {
        Listing listing{findings, {}, reasons.sets.count(), reasons.complete, reasons.provenShortest};
        for (const FeatureSet& set : reasons.sets.first(most, control)) {
            control.check();
            listing.reasons.push_back(describe(set));
        }
        return listing;
    };
    if (kind == Highlight::Kind::Sufficient) {
        return list(findings->explanation.sufficient, [&](const FeatureSet& set) {
            const Instance partial = keeping(instance, set, Instance(instance.size(), unobserved));
            return ListedReason{wording.sufficient(set, instance, decision), {kind, set, partial}, partial};
        });
    }
    if (kind == Highlight::Kind::Contrastive) {
        return list(findings->explanation.contrastive, [&](const FeatureSet& set) {
            const Instance other = contrastingInstance(diagram, instance, set);
            return ListedReason{wording.contrastive(set, other, diagram.evaluate(other), isWhole(instance)),
                                {kind, set, {}, other},
                                other};
        });
    }
    const Instance baselines = baselinesFor(project.network, project.classifier, decision, project.baselines);
    return list({minimumCardinalityExplanations(diagram, instance, baselines, control), true, true},
                [&](const FeatureSet& set) {
                    const Instance other = keeping(instance, set, baselines);
                    return ListedReason{
                        wording.minimumCardinality(set, instance, decision), {kind, set, {}, other}, other};
                });
}

} // namespace oddscope::ui
