#pragma once

#include "core/base/count.h"
#include "core/compile/blocks/intervals.h"

namespace oddscope {

/// What the BlockCompiler did for one classifier, step by step. Nodes have the numbers that its builder gave them.
struct BlockTrace {
    enum class Act {
        MakeSinks,
        Choose,        ///< a state of the next feature is added to u
        Subclassifier, ///< u ends a block
        Sink,          ///< u is a whole instance, or impossible
        Hit,
        Miss,
        NewNode,
        SameNode, ///< a node with these children was there already
        NoTest,   ///< all children are the same, so there is no node
        Store,
        Finish
    };
    struct Step {
        Act act = Act::MakeSinks;
        std::size_t call = 0;
        // Each of these is the total once the step is done.
        std::size_t nodes = 0;
        std::size_t sinksReached = 0;
        std::size_t hits = 0;
        Count settled; ///< the instances whose decision is known: the leaves that a decision tree would have by now
    };
    /// One run of Algorithm 2. The first has an empty u.
    struct Call {
        std::size_t parent = 0;
        int level = 0; ///< the number of features in u
        std::vector<std::size_t> children;
        Node result = 0;
        /// Where u ends a block: the step at which it got its subclassifier, and the block below.
        std::size_t edgeStep = SIZE_MAX;
        std::size_t block = 0;
        std::optional<LinearRule::Stance> stance;
    };
    struct Test {
        int level = 0;
        std::vector<Node> children;
    };
    struct Cached {
        std::size_t call = 0;
        std::size_t step = 0;
        Interval interval;
    };

    DiagramShape shape;
    Count instances;
    std::vector<Step> steps;
    std::vector<Call> calls;
    std::vector<Test> tests; ///< the decision nodes, in the order in which they were made
    std::vector<Cached> cache;
    bool complete = false; ///< if not, the run was ended after these steps

    Node sinkCount() const { return static_cast<Node>(shape.decisionCount) + 1; }
    /// The first step after `step` with this act.
    std::optional<std::size_t> next(Act act, std::size_t step) const;
};

BlockTrace traceBlocks(const Network& network, const Classifier& classifier, const BlockChain& chain,
                       const Control& control = Control::none(), std::size_t mostSteps = 20000);

/// How things stand after one step.
struct TraceFrame {
    struct CacheEntry {
        double alpha = 0;
        double beta = 0;
        Node node = 0;
    };

    Instance known; ///< u
    /// By level, for each call that waits for the present one: the children that it has so far.
    std::vector<std::vector<Node>> waiting;
    std::optional<Node> result; ///< of the present call, once it has one

    /// The newest subclassifier, which is the whole classifier above block 0.
    std::size_t block = 0;
    std::optional<LinearRule::Stance> stance;
    /// The cache's entries for that block and that sign, in rising order.
    std::vector<CacheEntry> entries;
    std::size_t entriesUpToCoefficient = 0; ///< how many begin at or below its coefficient
};

TraceFrame frameAt(const BlockTrace& trace, std::size_t step);

} // namespace oddscope
