#include "core/compile/rows.h"

#include <algorithm>

namespace oddscope::compiler {

RowReducer::RowReducer(DiagramBuilder& builder, int firstLevel) : builder_(builder), firstLevel_(firstLevel) {
    for (const int feature : builder.shape().order) {
        stateCounts_.push_back(builder.shape().stateCounts[feature]);
    }
}

Node RowReducer::reduce(std::span<Node> row, int level) {
    // A row that equals itself shifted by one is uniform; the library compares that with vector instructions.
    if (std::equal(row.begin() + 1, row.end(), row.begin())) {
        return row.front();
    }
    const std::size_t states = stateCounts_[level];
    const std::size_t part = row.size() / states;
    for (std::size_t state = 0; state < states && part > 1; ++state) {
        row[state] = reduce(row.subspan(state * part, part), level + 1);
    }
    return builder_.node(level, row.first(states));
}

} // namespace oddscope::compiler
