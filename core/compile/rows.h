#pragma once

#include "core/diagram/builder.h"

namespace oddscope::compiler {

/// Turns a row of sinks, one per joint state of the features from `firstLevel` down, into a node.
class RowReducer {
public:
    RowReducer(DiagramBuilder& builder, int firstLevel);

    /// Overwrites the row.
    Node reduce(std::span<Node> row) { return reduce(row, firstLevel_); }

private:
    Node reduce(std::span<Node> row, int level);

    DiagramBuilder& builder_;
    int firstLevel_;
    std::vector<std::size_t> stateCounts_; ///< by level
};

} // namespace oddscope::compiler
