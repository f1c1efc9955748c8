#include "core/compile/table/table.h"

#include "core/base/random.h"
#include "core/compile/contraction/number.h"
#include "core/compile/rows.h"
#include "core/network/decision_rule.h"

#include <numeric>

namespace oddscope::compiler {
namespace {

/// The decision of every instance.
using DecisionTable = Tensor<std::uint16_t>;

template <typename Number>
class TableFiller {
public:
    TableFiller(const Problem& problem, const Numbers<Number>& numbers, const TablePlan& plan, const Context& context)
        : problem_(problem), numbers_(numbers), plan_(plan), context_(context), tensors_(plan.tree.nodes.size()),
          states_(plan.sliced.size()) {
        for (const Tree::Node& node : plan.tree.nodes) {
            int last = -1;
            for (int slice = 0; slice < static_cast<int>(plan.sliced.size()); ++slice) {
                last = contains(node.axes, plan.sliced[slice]) ? slice : last;
            }
            lastSlice_.push_back(last);
        }
    }

    DecisionTable fill() {
        const double instances = volume(problem_.features, problem_.extents);
        context_.control.requireMemory(instances * sizeof(std::uint16_t));
        DecisionTable table{{}, Buffer<std::uint16_t>(static_cast<std::size_t>(instances))};
        const std::size_t slices = entryCount(plan_.sliced, problem_.extents);
        for (std::size_t slice = 0; slice < slices; ++slice) {
            recompute(slice == 0 ? -1 : advance());
            checkRange<Number>();
            const Axes features = without(tensors_.back().axes, problem_.classes);
            table.axes = united(plan_.sliced, features);
            decide(features, table.entries.data() + slice * (table.entries.size() / slices));
            context_.control.report(static_cast<double>(slice + 1) / static_cast<double>(slices));
        }
        checkRange<Number>();
        return table;
    }

private:
    /// Moves to the next slice and returns the first sliced feature that changed.
    int advance() {
        auto changed = static_cast<int>(states_.size()) - 1;
        for (; ++states_[changed] == problem_.extents[plan_.sliced[changed]]; --changed) {
            states_[changed] = 0;
        }
        return changed;
    }

    void recompute(int changed) {
        for (std::size_t at = 0; at < tensors_.size(); ++at) {
            const Tree::Node& node = plan_.tree.nodes[at];
            if (lastSlice_[at] < changed) {
                continue;
            }
            if (node.left < 0) {
                const auto& input = at < numbers_.factors.size() ? numbers_.factors[at] : numbers_.classWeights;
                tensors_[at] = sliced(input, plan_.sliced, states_, problem_.extents);
                continue;
            }
            contract(tensors_[node.left], tensors_[node.right], node.axes, tensors_[at], context_);
            if (lastSlice_[at] < 0) {
                tensors_[node.left] = {};
                tensors_[node.right] = {};
            }
        }
    }

    void decide(Axes outer, std::uint16_t* decisions) const {
        const Tensor<Number>& scores = tensors_.back();
        if (problem_.bySign) {
            const auto nonNegative = static_cast<std::uint16_t>(numbers_.nonNegativeDecision);
            for (const Number& score : scores.entries) {
                *decisions++ = nonNegative ^ (score < 0 ? 1 : 0);
            }
            return;
        }
        const Offsets inner = offsetsOf(takeInnerAxes(outer, 256, problem_.extents), scores.axes, problem_.extents);
        const Offsets classes = offsetsOf(problem_.classes, scores.axes, problem_.extents);
        for (const std::int64_t start : offsetsOf(outer, scores.axes, problem_.extents)) {
            for (const std::int64_t offset : inner) {
                const Number* instance = scores.entries.data() + start + offset;
                *decisions++ = static_cast<std::uint16_t>(DecisionRule::firstOfTheBest(
                    classes.size(), [&](std::size_t state) { return instance[classes[state]]; }));
            }
        }
    }

    const Problem& problem_;
    const Numbers<Number>& numbers_;
    const TablePlan& plan_;
    Context context_;
    std::vector<Tensor<Number>> tensors_; ///< by node of the tree
    std::vector<int> lastSlice_;          ///< by node: the last sliced feature that it has, or -1
    std::vector<int> states_;             ///< of the sliced features
};

/// The features by how often a change of state changes the decision, on a sample.
std::vector<int> mostInfluentialFirst(const Problem& problem, const DecisionTable& table) {
    const std::size_t samples = std::min<std::size_t>(table.entries.size(), 4096);
    std::vector<int> changes;
    for (const int variable : problem.features) {
        const Offsets states = offsetsOf({variable}, table.axes, problem.extents);
        Random random(1);
        int changed = 0;
        for (std::size_t sample = 0; sample < samples && states.size() > 1; ++sample) {
            const std::size_t instance = random.next() % table.entries.size();
            const std::size_t first = instance - states[instance / states[1] % states.size()];
            changed += table.entries[instance] != table.entries[first + states[sample % states.size()]] ? 1 : 0;
        }
        changes.push_back(changed);
    }
    std::vector<int> order(problem.features.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int feature) { return changes[feature]; });
    return order;
}

Diagram diagramOf(const Problem& problem, const DecisionTable& table, const Control& control) {
    DiagramBuilder builder(problem.shape(mostInfluentialFirst(problem, table)), control);
    Axes upper;
    for (const int feature : builder.shape().order) {
        upper.push_back(problem.features[feature]);
    }
    const Offsets lower = offsetsOf(takeInnerAxes(upper, 1024, problem.extents), table.axes, problem.extents);
    RowReducer reducer(builder, static_cast<int>(upper.size()));
    std::vector<Node> row(lower.size());
    std::vector<Node> nodes;
    for (const std::int64_t start : offsetsOf(upper, table.axes, problem.extents)) {
        std::ranges::transform(lower, row.begin(), [&](std::int64_t offset) { return table.entries[start + offset]; });
        nodes.push_back(reducer.reduce(row));
        control.check();
    }
    return builder.finish(RowReducer(builder, 0).reduce(nodes));
}

} // namespace

template <typename Number>
Diagram compileByTable(const Problem& problem, const Numbers<Number>& numbers, const TablePlan& plan, Workers& workers,
                       const Control& control) {
    const DecisionTable table =
        TableFiller<Number>(problem, numbers, plan, {problem.extents, control, &workers}).fill();
    return diagramOf(problem, table, control);
}

template Diagram compileByTable(const Problem&, const Numbers<double>&, const TablePlan&, Workers&, const Control&);
template Diagram compileByTable(const Problem&, const Numbers<Wide>&, const TablePlan&, Workers&, const Control&);

} // namespace oddscope::compiler
