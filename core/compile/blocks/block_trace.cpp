#include "core/compile/blocks/block_trace.h"

#include "core/compile/blocks/block_compiler.h"

#include <algorithm>

namespace oddscope {
namespace {

struct TraceIsFull : std::exception {};

class TraceRecorder : public BlockObserver {
public:
    using enum BlockTrace::Act;

    TraceRecorder(BlockTrace& trace, std::size_t mostSteps)
        : trace_(trace), mostSteps_(mostSteps), instancesBelow_(trace.shape.order.size() + 1, Count(1)) {
        for (std::size_t level = trace.shape.order.size(); level-- > 0;) {
            const auto states = static_cast<std::uint64_t>(trace.shape.stateCounts[trace.shape.order[level]]);
            instancesBelow_[level] = instancesBelow_[level + 1] * states;
        }
        trace_.instances = instancesBelow_.front();
        trace_.calls.emplace_back().edgeStep = 0;
    }

    void record(BlockTrace::Act act) {
        if (trace_.steps.size() == mostSteps_) {
            throw TraceIsFull();
        }
        now_.act = act;
        now_.nodes = trace_.tests.size();
        trace_.steps.push_back(now_);
    }

    void choseState() override {
        call().children.push_back(trace_.calls.size());
        trace_.calls.push_back({.parent = now_.call, .level = call().level + 1});
        now_.call = trace_.calls.size() - 1;
        record(Choose);
    }

    // The compiler treats the whole classifier as one more subclassifier. Its cache can only be empty, so the paper
    // has no such steps, and neither has the trace.
    void reachedEdge(std::size_t block, const std::optional<LinearRule::Stance>& stance) override {
        if (block > 0) {
            call().edgeStep = trace_.steps.size();
            call().block = block;
            call().stance = stance;
            record(Subclassifier);
        }
    }

    void reachedSink(Node sink) override {
        ++now_.sinksReached;
        settle(sink);
        record(Sink);
    }

    void searchedCache(std::optional<Node> found) override {
        if (found) {
            ++now_.hits;
            settle(*found);
        }
        if (call().stance) {
            record(found ? Hit : Miss);
        }
    }

    void joined(std::span<const Node> children, Node node) override {
        call().result = node;
        const bool made = node == trace_.sinkCount() + trace_.tests.size();
        if (made) {
            trace_.tests.push_back({call().level, {children.begin(), children.end()}});
        }
        record(made ? NewNode : node == children.front() ? NoTest : SameNode);
    }

    void cached(const Interval& interval) override {
        if (call().stance) {
            trace_.cache.push_back({now_.call, trace_.steps.size(), interval});
            record(Store);
        }
    }

    void returned() override { now_.call = call().parent; }

private:
    BlockTrace::Call& call() { return trace_.calls[now_.call]; }

    void settle(Node result) {
        call().result = result;
        now_.settled += instancesBelow_[call().level];
    }

    BlockTrace& trace_;
    std::size_t mostSteps_;
    std::vector<Count> instancesBelow_; ///< by level
    BlockTrace::Step now_;
};

void addCacheEntries(TraceFrame& frame, const BlockTrace& trace, std::size_t step) {
    std::vector<const BlockTrace::Cached*> shelf;
    for (const BlockTrace::Cached& cached : trace.cache) {
        const BlockTrace::Call& call = trace.calls[cached.call];
        if (cached.step <= step && call.block == frame.block && call.stance->pulls == frame.stance->pulls) {
            shelf.push_back(&cached);
        }
    }
    std::ranges::sort(shelf, std::less(), [](const auto* cached) { return cached->interval.from; });
    for (const BlockTrace::Cached* cached : shelf) {
        frame.entries.push_back(
            {cached->interval.from.toDouble(), ratioToDouble(cached->interval.to), trace.calls[cached->call].result});
        frame.entriesUpToCoefficient += frame.stance->coefficient < cached->interval.from ? 0 : 1;
    }
}

} // namespace

std::optional<std::size_t> BlockTrace::next(Act act, std::size_t step) const {
    while (++step < steps.size()) {
        if (steps[step].act == act) {
            return step;
        }
    }
    return std::nullopt;
}

BlockTrace traceBlocks(const Network& network, const Classifier& classifier, const BlockChain& chain,
                       const Control& control, std::size_t mostSteps) {
    BlockTrace trace{
        {featureStateCounts(network, classifier), featureOrder(chain.blocks), decisionCount(network, classifier)}};
    TraceRecorder recorder(trace, mostSteps);
    try {
        recorder.record(BlockTrace::Act::MakeSinks);
        BlockCompiler(network, classifier, chain, control, &recorder).compile();
        recorder.record(BlockTrace::Act::Finish);
        trace.complete = true;
    } catch (const TraceIsFull&) {
        trace.complete = false;
    }
    return trace;
}

TraceFrame frameAt(const BlockTrace& trace, std::size_t step) {
    using enum BlockTrace::Act;
    const BlockTrace::Step& now = trace.steps[step];
    TraceFrame frame{Instance(trace.shape.order.size(), unobserved)};
    if (now.act != MakeSinks && now.act != Choose && now.act != Subclassifier && now.act != Miss) {
        frame.result = trace.calls[now.call].result;
    }
    frame.waiting.resize(trace.calls[now.call].level);
    for (std::size_t call = now.call; call != 0; call = trace.calls[call].parent) {
        const BlockTrace::Call& parent = trace.calls[trace.calls[call].parent];
        std::vector<Node>& children = frame.waiting[parent.level];
        while (parent.children[children.size()] != call) {
            children.push_back(trace.calls[parent.children[children.size()]].result);
        }
        frame.known[trace.shape.order[parent.level]] = static_cast<int>(children.size());
    }
    std::size_t edge = now.call;
    while (trace.calls[edge].edgeStep > step) {
        edge = trace.calls[edge].parent;
    }
    frame.block = trace.calls[edge].block;
    frame.stance = trace.calls[edge].stance;
    if (frame.stance) {
        addCacheEntries(frame, trace, step);
    }
    return frame;
}

} // namespace oddscope
