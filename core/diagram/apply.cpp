#include "core/diagram/apply.h"

#include "core/diagram/pair_memo.h"
#include "core/diagram/reorder.h"

namespace oddscope {

Diagram apply(const Diagram& a, const Diagram& b, int decisionCount, const std::function<int(int, int)>& combine,
              const Control& control) {
    if (a.order() != b.order()) {
        return oddscope::apply(a, reorder(b, a.order(), control), decisionCount, combine, control);
    }
    DiagramBuilder builder({a.shape().stateCounts, a.order(), decisionCount}, control);
    WorkBudget budget(SIZE_MAX, control);
    const auto atSinks = [&](Node inA, Node inB) {
        return a.isSink(inA) && b.isSink(inB) ? std::optional(builder.sink(combine(a.decision(inA), b.decision(inB))))
                                              : std::nullopt;
    };
    return builder.finish(Combiner(a, b, builder, budget).combine(a.root(), b.root(), atSinks));
}

} // namespace oddscope
