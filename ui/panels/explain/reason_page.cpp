#include "ui/panels/explain/reason_page.h"

#include "core/explain/minimum_cardinality.h"
#include "core/explain/partial.h"

#include <functional>

namespace oddscope::ui {

ReasonPage listReasons(Highlight::Kind kind, const AnswerPtr& answer, const Project& project, std::size_t most,
                       const Control& control) {
    using enum Highlight::Kind;
    const Instance& instance = answer->instance;
    const Wording wording(project.network, project.classifier);
    const auto reasoner = answer->basis.reasoner();
    const auto describe = [&](const FeatureSet& set) -> ListedReason {
        if (kind == Sufficient) {
            const Instance partial = keeping(instance, set, Instance(instance.size(), unobserved));
            return {wording.sufficient(set, instance, answer->decision), {kind, set, partial}, partial};
        }
        if (kind == Contrastive) {
            const auto [other, decision] = reasoner->changeFor(*answer, set, control);
            return {wording.contrastive(set, other, decision, isWhole(instance)), {kind, set, {}, other}, other};
        }
        const Instance other = keeping(instance, set, answer->baselines);
        return {wording.minimumCardinality(set, instance, answer->decision), {kind, set, {}, other}, other};
    };
    const Reasons& reasons = kind == Sufficient    ? answer->sufficient
                             : kind == Contrastive ? answer->contrastive
                                                   : answer->minimumCardinality;
    ReasonPage page{answer, {}, reasons.count(), reasons.complete, reasons.provenShortest};
    for (const FeatureSet& set : reasons.first(most, control)) {
        control.check();
        page.reasons.push_back(describe(set));
    }
    return page;
}

} // namespace oddscope::ui
