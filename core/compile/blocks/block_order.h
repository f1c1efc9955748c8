#pragma once

#include "core/base/control.h"
#include "core/network/classifier.h"

namespace oddscope {

struct Block {
    /// The variables that d-separate this block and the later ones from the classes and the earlier ones. Several act
    /// as one, whose states are their joint states. For the first block they are the class variables.
    std::vector<int> splitters;
    std::vector<int> features;
};

/// Definition 5 of Shih, Choi and Darwiche (2019).
using BlockOrder = std::vector<Block>;

inline constexpr double mostInstancesInBlock = 1 << 20;

/// Algorithm 3: each block is the smallest that one variable splits off. Where none splits anything off, or the block
/// would have more than `mostInstances`, small sets of variables are tried too.
BlockOrder findBlockOrder(const Network& network, const Classifier& classifier,
                          const Control& control = Control::none(), double mostInstances = mostInstancesInBlock);

/// What findBlockOrder() did.
struct OrderTrace {
    enum class Act {
        Begin,  ///< tries the splitters that the subclassifier already has
        Reject, ///< tries others, which are no better
        Prefer, ///< tries others, which are the best so far
        Take    ///< makes a block of the best
    };
    struct Step {
        Act act = Act::Begin;
        std::size_t block = 0; ///< the one that is being looked for
        std::vector<int> splitters;
        std::vector<int> features;    ///< that they split off
        std::size_t fewestBefore = 0; ///< the size of the best block before this step
    };

    BlockOrder blocks;
    std::vector<Step> steps;
    bool complete = true; ///< if not, only the first steps are kept; the blocks are all there
};
OrderTrace traceBlockOrder(const Network& network, const Classifier& classifier,
                           const Control& control = Control::none(), std::size_t mostSteps = 5000);

/// Every feature, block after block.
std::vector<int> featureOrder(const BlockOrder& blocks);
/// By feature, the block that it is in.
std::vector<int> blockOfEachFeature(const BlockOrder& blocks);
/// Whether `order` has the features of each block before those of the next.
bool keepsBlockOrder(const BlockOrder& blocks, const std::vector<int>& order);
std::vector<int> variablesOf(const Classifier& classifier, const Block& block);

/// Theorem 2 needs two decisions, and two states at the block's upper edge.
bool hasIntervals(const Network& network, const Classifier& classifier, const Block& block);

/// Definition 6, read as the largest log2 p_i + min(s(1, i - 1), s(i, m)): the diagram has O(2^width) nodes. The
/// second term of the minimum comes from intervals, so it does not count for a block that has none.
double blockOrderWidth(const Network& network, const Classifier& classifier, const BlockOrder& blocks);

} // namespace oddscope
