#include "core/diagram/traffic.h"

#include "core/base/error.h"
#include "core/diagram/work_budget.h"

// Every count here is of whole completions, so a skipped level needs no factor, and a node hands each allowed state an
// equal part of what it has. The way to a node and the way on from it are independent, so their shares multiply.

namespace oddscope {
namespace {

/// Of a passage and a sink. So many take a quarter of a gigabyte.
constexpr double mostCounts = 1e7;

/// The children for the states that `partial` allows.
std::span<const Node> allowedChildren(const Diagram& diagram, const Instance& partial, Node node) {
    const int state = partial[diagram.feature(node)];
    return state == unobserved ? diagram.children(node) : diagram.children(node).subspan(state, 1);
}

std::vector<Count> countArrivals(const Diagram& diagram, const Instance& partial, const Count& total,
                                 const Control& control) {
    std::vector<Count> arrivals(diagram.size());
    arrivals[diagram.root()] = total;
    for (Node node = diagram.root(); !diagram.isSink(node); --node) {
        if (node % nodesPerCheck == 0) {
            control.check();
        }
        if (!arrivals[node].isZero()) {
            const std::span<const Node> children = allowedChildren(diagram, partial, node);
            const Count part = arrivals[node] / children.size();
            for (const Node child : children) {
                arrivals[child] += part;
            }
        }
    }
    return arrivals;
}

/// For each node that is arrived at, the completions that end in `sink` when they start there.
std::vector<Count> countEndings(const Diagram& diagram, const Instance& partial, const std::vector<Count>& arrivals,
                                Node sink, const Control& control) {
    std::vector<Count> endings(diagram.size());
    endings[sink] = arrivals[diagram.root()];
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        if (node % nodesPerCheck == 0) {
            control.check();
        }
        if (!arrivals[node].isZero()) {
            const std::span<const Node> children = allowedChildren(diagram, partial, node);
            for (const Node child : children) {
                endings[node] += endings[child];
            }
            endings[node] /= children.size();
        }
    }
    return endings;
}

Count countTaking(const Diagram& diagram, const Instance& partial, const Passage& passage, const Count& arrivals) {
    if (!passage.child) {
        return arrivals;
    }
    const std::span<const Node> children = allowedChildren(diagram, partial, passage.node);
    std::uint64_t states = 0;
    for (const Node child : children) {
        states += child == *passage.child ? 1 : 0;
    }
    return arrivals / children.size() * states;
}

} // namespace

std::vector<Outcomes> countTraffic(const Diagram& diagram, const Instance& partial, std::span<const Passage> passages,
                                   const Control& control) {
    Count total = 1;
    for (int feature = 0; feature < diagram.featureCount(); ++feature) {
        total *= partial[feature] == unobserved ? diagram.stateCount(feature) : 1;
    }
    const double counts = static_cast<double>(passages.size()) * diagram.sinkCount();
    if (counts > mostCounts) {
        throw LimitError(message("The diagram has too many branches and classes to be drawn."));
    }
    control.requireMemory(sizeof(Count) * (2.0 * diagram.size() + counts));
    const std::vector<Count> arrivals = countArrivals(diagram, partial, total, control);
    std::vector<Count> taking;
    for (const Passage& passage : passages) {
        control.check();
        taking.push_back(countTaking(diagram, partial, passage, arrivals[passage.node]));
    }

    std::vector<Outcomes> traffic(passages.size(), {std::vector<Count>(diagram.decisionCount()), {}});
    for (Node sink = 0; sink < diagram.sinkCount(); ++sink) {
        if (arrivals[sink].isZero()) {
            continue;
        }
        control.check();
        const std::vector<Count> endings = countEndings(diagram, partial, arrivals, sink, control);
        for (std::size_t index = 0; index < passages.size(); ++index) {
            const Passage& passage = passages[index];
            Outcomes& outcomes = traffic[index];
            (diagram.decision(sink) == impossible ? outcomes.impossible : outcomes.decisions[sink]) =
                taking[index] * endings[passage.child.value_or(passage.node)] / total;
        }
    }
    return traffic;
}

} // namespace oddscope
