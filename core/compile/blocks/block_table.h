#pragma once

#include "core/compile/blocks/block_order.h"
#include "core/inference/scaled.h"

namespace oddscope {

/// Rows of non-negative numbers, with a column per joint state h of a block's splitters. For a subclassifier the rows
/// are the joint class states c and the numbers are P(c, h, u), where u is the features of the earlier blocks.
class Masses {
public:
    Masses(std::size_t rows, std::size_t columns) : rows_(rows), columns_(columns), numbers_(rows * columns) {}

    std::size_t rows() const { return rows_; }
    std::size_t columns() const { return columns_; }
    Scaled& at(std::size_t row, std::size_t column) { return numbers_[row * columns_ + column]; }
    const Scaled& at(std::size_t row, std::size_t column) const { return numbers_[row * columns_ + column]; }
    void clear() { numbers_.assign(numbers_.size(), Scaled()); }

private:
    std::size_t rows_;
    std::size_t columns_;
    std::vector<Scaled> numbers_;
};

/// P(x, h' | h) for a block's features x, its splitters h and the next block's h'. All similar subclassifiers share
/// it, and it costs one inference for each h.
class BlockTable {
public:
    BlockTable(const Network& network, const std::vector<int>& splitters, const std::vector<int>& features,
               const std::vector<int>& nextSplitters, const Control& control);

    std::size_t statesAbove() const { return rows_.size(); }
    std::size_t statesBelow() const { return statesBelow_; }
    /// Turns masses over h into those over h', for the joint state `instance` of the features.
    void advance(const Masses& above, std::size_t instance, Masses& below) const;

private:
    /// For one h. A splitter that stays is known already, so only some h' can follow.
    struct Row {
        std::vector<std::size_t> successors;
        std::vector<Scaled> probabilities; ///< by instance, then successor
    };

    std::vector<Row> rows_;
    std::size_t statesBelow_;
};

/// A classifier cut into blocks, with all the inference done.
struct BlockChain {
    BlockOrder blocks;
    std::vector<BlockTable> tables; ///< one per block; below the last there is a single state
    std::vector<Scaled> prior;      ///< by joint class state

    /// The masses above the first block, with `spareRows` of zeros after those of the classes.
    Masses start(std::size_t spareRows = 0) const;
};

/// Throws LimitError, before any inference, when the algorithm could not finish on these blocks.
BlockChain makeBlockChain(const Network& network, const Classifier& classifier, BlockOrder blocks,
                          const Control& control = Control::none());

} // namespace oddscope
