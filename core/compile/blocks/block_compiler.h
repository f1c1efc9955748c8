#pragma once

#include "core/compile/blocks/intervals.h"
#include "core/diagram/builder.h"

namespace oddscope {

/// The decision once no feature is left: `masses` has one column, and a row per class state first.
int decideOnMasses(const Network& network, const Classifier& classifier, const Masses& masses, std::size_t classStates);

/// Is told what a BlockCompiler does, as it does it. It may throw, to end the run.
class BlockObserver {
public:
    virtual ~BlockObserver() = default;

    /// A call begins, for the next state of the present call's feature.
    virtual void choseState() = 0;
    /// The present call lies above `block`, and has a subclassifier. It has a stance where the block has intervals.
    virtual void reachedEdge(std::size_t block, const std::optional<LinearRule::Stance>& stance) = 0;
    virtual void reachedSink(Node sink) = 0;
    virtual void searchedCache(std::optional<Node> found) = 0;
    virtual void joined(std::span<const Node> children, Node node) = 0;
    virtual void cached(const Interval& interval) = 0;
    /// The call that choseState() began has ended.
    virtual void returned() = 0;
};

/// Algorithm 2 of Shih, Choi and Darwiche (2019). At an edge that has no intervals it goes through every instance, as
/// their adaptation to several classes does. All arguments must outlive it.
class BlockCompiler {
public:
    BlockCompiler(const Network& network, const Classifier& classifier, const BlockChain& chain, const Control& control,
                  BlockObserver* observer = nullptr);

    /// The whole classifier, in block order.
    Diagram compile();
    /// The equivalence interval of the subclassifier with these masses, above a block that has intervals.
    Interval intervalOf(std::size_t block, const Masses& masses);
    /// The margins of all instances below these masses, whose two spare rows hold their likelihoods so far.
    Margins marginsBelow(std::size_t block, const Masses& masses);

private:
    /// The share of the whole work that a call stands for.
    struct Stretch {
        double start = 0;
        double length = 1;
    };

    void load(std::size_t block, const Masses& masses);
    /// Each works on masses_[block], and adds what it meets to the margins of the nearest edge above that has
    /// intervals.
    Node compileSubclassifier(std::size_t block, Margins& margins, Stretch stretch);
    Node sinkOf(int decision);
    IntervalCache::Entry findOrCompile(std::size_t block, Stretch stretch);
    Node branch(std::size_t block, int level, std::size_t instance, Margins& margins, Stretch stretch);

    const Network& network_;
    const Classifier& classifier_;
    const BlockChain& chain_;
    const Control& control_;
    BlockObserver* observer_;
    DiagramBuilder builder_;
    std::size_t classStates_;
    std::optional<LinearRule> rule_; ///< only with two decisions
    /// By block, and once more for the end. With a rule, two more rows follow the classes': P(the features since the
    /// last edge with intervals, h | each state of that edge's splitter).
    std::vector<Masses> masses_;
    std::vector<int> firstLevels_;
    std::vector<std::optional<IntervalCache>> caches_; ///< by block, where it has intervals
    std::vector<std::vector<Node>> children_;          ///< by level
    std::size_t workSinceCheck_ = 0;
    std::size_t subclassifiersLeft_ = SIZE_MAX;
};

} // namespace oddscope
