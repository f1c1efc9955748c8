#include "core/diagram/apply.h"

#include "core/diagram/builder.h"
#include "core/diagram/reorder.h"
#include "core/diagram/tuple_table.h"

#include <algorithm>
#include <array>

namespace oddscope {
namespace {

DiagramShape withDecisions(DiagramShape shape, int decisionCount) {
    shape.decisionCount = decisionCount;
    return shape;
}

class Product {
public:
    Product(const Diagram& a, const Diagram& b, int decisionCount, const std::function<int(int, int)>& combine,
            const Control& control)
        : a_(a), b_(b), combine_(combine), control_(control),
          builder_(withDecisions(a.shape(), decisionCount), control), children_(a.featureCount()) {}

    Diagram build() { return builder_.finish(visit(a_.root(), b_.root())); }

private:
    Node visit(Node inA, Node inB) {
        const Node pair = pairs_.intern(std::array{inA, inB});
        if (pair < results_.size()) {
            return results_[pair];
        }
        results_.emplace_back();
        if (pair % 4096 == 0) {
            control_.check();
        }
        const int level = std::min(a_.level(inA), b_.level(inB));
        if (level == a_.featureCount()) {
            return results_[pair] = builder_.sink(combine_(a_.decision(inA), b_.decision(inB)));
        }
        std::vector<Node>& children = children_[level];
        children.resize(a_.stateCount(a_.order()[level]));
        for (int state = 0; state < static_cast<int>(children.size()); ++state) {
            children[state] = visit(a_.level(inA) == level ? a_.child(inA, state) : inA,
                                    b_.level(inB) == level ? b_.child(inB, state) : inB);
        }
        return results_[pair] = builder_.node(level, children);
    }

    const Diagram& a_;
    const Diagram& b_;
    const std::function<int(int, int)>& combine_;
    const Control& control_;
    DiagramBuilder builder_;
    TupleTable pairs_{2, 0, control_};
    std::vector<Node> results_;               ///< by pair
    std::vector<std::vector<Node>> children_; ///< scratch space by level
};

} // namespace

Diagram apply(const Diagram& a, const Diagram& b, int decisionCount, const std::function<int(int, int)>& combine,
              const Control& control) {
    if (a.order() != b.order()) {
        return Product(a, reorder(b, a.order(), control), decisionCount, combine, control).build();
    }
    return Product(a, b, decisionCount, combine, control).build();
}

} // namespace oddscope
