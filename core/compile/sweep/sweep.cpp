#include "core/compile/sweep/sweep.h"

#include "core/base/workers.h"
#include "core/compile/sweep/bounds.h"
#include "core/compile/sweep/interval_layers.h"
#include "core/diagram/work_budget.h"

namespace oddscope::compiler {
namespace {

/// What the threads share and only read.
template <typename Number>
struct Ground {
    const SweepPlan& plan;
    DiagramShape shape;
    int nonNegativeDecision;
    const Chain<Number>& chain;
    const Bounds<Number>& bounds;
    const Control& control;
};

/// One thread's walk, with a builder of its own so that threads never wait for each other.
template <typename Number>
class Walker {
public:
    Walker(const Ground<Number>& ground, const std::atomic<bool>& abandoned)
        : ground_(ground), abandoned_(abandoned), builder_(ground.shape, ground.control) {
        const TailSetting<Number> setting{ground.chain, ground.plan.tailLevel, ground.nonNegativeDecision, builder_,
                                          ground.control};
        tail_ =
            ground.plan.intervals ? makeIntervalTail(setting, ground.plan.mostIntervalNodes) : makeMatrixTail(setting);
        for (int level = 0; level < ground.plan.tailLevel; ++level) {
            levels_.push_back({ground.chain.roomFor(level), std::vector<Node>(ground.chain.step(level).states)});
        }
    }

    DiagramBuilder& builder() { return builder_; }

    Node descend(int level, const Number* vector) {
        if (level == ground_.plan.tailLevel) {
            return tail_->resolve(vector);
        }
        if (++visits_ % 256 == 0 && !keepGoing()) {
            return 0;
        }
        Level& here = levels_[level];
        ground_.chain.advance(level, vector, here.children);
        for (std::size_t state = 0; state < here.nodes.size() && !stopped_; ++state) {
            const Number* child = here.children.vectors.data() + state * ground_.chain.step(level).width;
            const int decision = ground_.bounds.settle(level + 1, child, here.children.signs[state]);
            here.nodes[state] = decision == unsettled ? descend(level + 1, child) : builder_.sink(decision);
        }
        return builder_.node(level, here.nodes);
    }

private:
    struct Level {
        typename Chain<Number>::Children children;
        std::vector<Node> nodes;
    };

    bool keepGoing() {
        ground_.control.check();
        checkRange<Number>();
        stopped_ = abandoned_;
        return !stopped_;
    }

    const Ground<Number>& ground_;
    const std::atomic<bool>& abandoned_;
    DiagramBuilder builder_;
    std::unique_ptr<Tail<Number>> tail_;
    std::vector<Level> levels_;
    std::size_t visits_ = 0;
    bool stopped_ = false;
};

/// The first levels, taken breadth first until enough unsettled prefixes stand ready as tasks.
template <typename Number>
struct Top {
    /// Per level, prefix and state: a decision, or -1 less the number of a prefix on the next level.
    std::vector<std::vector<int>> edges;
    std::size_t width = 0;
    Buffer<Number> vectors;

    std::size_t taskCount() const { return vectors.size() / width; }
};

template <typename Number>
Top<Number> expandTop(const Ground<Number>& ground) {
    constexpr std::size_t enoughTasks = 2048;
    constexpr std::size_t mostEntries = 1 << 19;
    Top<Number> top{{}, ground.chain.start().size(), ground.chain.start()};
    for (int level = 0; level < ground.plan.tailLevel && top.taskCount() < enoughTasks; ++level) {
        auto children = ground.chain.roomFor(level);
        if (top.taskCount() * children.vectors.size() > mostEntries) {
            break;
        }
        Top<Number> next{std::move(top.edges), ground.chain.step(level).width};
        next.edges.emplace_back();
        for (std::size_t prefix = 0; prefix < top.taskCount(); ++prefix) {
            ground.chain.advance(level, top.vectors.data() + prefix * top.width, children);
            for (std::size_t state = 0; state < children.signs.size(); ++state) {
                const Number* child = children.vectors.data() + state * next.width;
                const int decision = ground.bounds.settle(level + 1, child, children.signs[state]);
                next.edges.back().push_back(decision == unsettled ? -1 - static_cast<int>(next.taskCount()) : decision);
                if (decision == unsettled) {
                    next.vectors.insert(next.vectors.end(), child, child + next.width);
                }
            }
        }
        top = std::move(next);
    }
    return top;
}

/// Returns what each node of `from` is in `into`.
std::vector<Node> copyNodes(const DiagramBuilder& from, DiagramBuilder& into, const Control& control) {
    std::vector<Node> copies;
    std::vector<Node> children;
    for (Node node = 0; node < from.size(); ++node) {
        children.clear();
        for (const Node child : from.children(node)) {
            children.push_back(copies[child]);
        }
        copies.push_back(from.isSink(node) ? node : into.node(from.level(node), children));
        if (node % nodesPerCheck == 0) {
            control.check();
        }
    }
    return copies;
}

Node buildTop(const std::vector<std::vector<int>>& edges, std::vector<Node> below, DiagramBuilder& builder) {
    for (int level = static_cast<int>(edges.size()) - 1; level >= 0; --level) {
        const std::size_t states = builder.shape().stateCounts[builder.shape().order[level]];
        std::vector<Node> nodes;
        std::vector<Node> children;
        for (const int edge : edges[level]) {
            children.push_back(edge < 0 ? below[-1 - edge] : builder.sink(edge));
            if (children.size() == states) {
                nodes.push_back(builder.node(level, children));
                children.clear();
            }
        }
        below = std::move(nodes);
    }
    return below.front();
}

} // namespace

template <typename Number>
Diagram compileBySweep(const Problem& problem, const Numbers<Number>& numbers, const SweepPlan& plan, Workers& workers,
                       const Control& control) {
    const Chain<Number> chain(problem, numbers, plan.shape, control);
    if (plan.intervals && plan.tailLevel == 0) {
        constexpr double mostListed = 0x1p24;
        DiagramBuilder builder(problem.shape(plan.shape.order), control);
        const TailSetting<Number> setting{chain, 0, numbers.nonNegativeDecision, builder, control};
        if (const auto root = compileIntervalLayers(setting, std::min(mostListed, plan.mostIntervalNodes), workers)) {
            return builder.finish(*root);
        }
    }
    Bounds<Number> bounds(problem, numbers, plan.shape, chain, control);
    for (int level = 0; level <= chain.length(); ++level) {
        if (!plan.usesRatios[level]) {
            bounds.dropRatios(level);
        }
    }
    const Ground<Number> ground{plan,   problem.shape(plan.shape.order), numbers.nonNegativeDecision, chain, bounds,
                                control};
    const Top<Number> top = expandTop(ground);
    checkRange<Number>();

    std::vector<std::unique_ptr<Walker<Number>>> walkers(workers.count());
    std::atomic<bool> abandoned = false;
    walkers.front() = std::make_unique<Walker<Number>>(ground, abandoned);
    std::vector<Node> nodes(top.taskCount());
    std::vector<int> walkerOfTask(nodes.size());
    workers.run(nodes.size(), [&](std::size_t task, int worker) {
        try {
            if (!walkers[worker]) {
                walkers[worker] = std::make_unique<Walker<Number>>(ground, abandoned);
            }
            nodes[task] = walkers[worker]->descend(static_cast<int>(top.edges.size()), &top.vectors[task * top.width]);
            walkerOfTask[task] = worker;
            checkRange<Number>();
            control.report(static_cast<double>(task) / static_cast<double>(nodes.size()));
        } catch (...) {
            abandoned = true;
            throw;
        }
    });
    checkRange<Number>();

    DiagramBuilder& builder = walkers.front()->builder();
    for (int worker = 1; worker < static_cast<int>(walkers.size()); ++worker) {
        if (walkers[worker]) {
            const std::vector<Node> copies = copyNodes(walkers[worker]->builder(), builder, control);
            walkers[worker].reset();
            for (std::size_t task = 0; task < nodes.size(); ++task) {
                nodes[task] = walkerOfTask[task] == worker ? copies[nodes[task]] : nodes[task];
            }
        }
    }
    return builder.finish(buildTop(top.edges, std::move(nodes), builder));
}

template Diagram compileBySweep(const Problem&, const Numbers<double>&, const SweepPlan&, Workers&, const Control&);
template Diagram compileBySweep(const Problem&, const Numbers<Wide>&, const SweepPlan&, Workers&, const Control&);

} // namespace oddscope::compiler
