#include "core/formats/parsing/keyed_table.h"

#include <algorithm>

namespace oddscope::formats {

KeyedTable::KeyedTable(NetworkBuilder& builder, int child, const std::vector<Name>& parents, Offset at)
    : builder_(builder), child_(child), at_(at), width_(builder[child].states.size()),
      table_(builder.setParents(child, parents, at)), rowOffsets_(table_.size() / width_, nowhere) {}

void KeyedTable::setWhole(const std::vector<double>& numbers, Offset at, bool childSlowest) {
    if (wholeAt_ != nowhere) {
        builder_.source().fail(at, message("The variable \"%1\" has a second table.", builder_[child_].name));
    }
    builder_.requireCount(child_, numbers.size(), table_.size(), at);
    wholeAt_ = at;
    const std::size_t rows = rowOffsets_.size();
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t state = 0; state < width_ && rowOffsets_[row] == nowhere; ++state) {
            table_[row * width_ + state] = numbers[childSlowest ? state * rows + row : row * width_ + state];
        }
    }
}

void KeyedTable::setDefault(const std::vector<double>& numbers, Offset at) {
    if (defaultAt_ != nowhere) {
        builder_.source().fail(at, message("The table of \"%1\" has a second default row.", builder_[child_].name));
    }
    builder_.requireCount(child_, numbers.size(), width_, at);
    default_ = numbers;
    defaultAt_ = at;
}

void KeyedTable::setRow(std::size_t row, const std::vector<double>& numbers, Offset at) {
    builder_.requireCount(child_, numbers.size(), width_, at);
    const std::span<double> entries(&table_[row * width_], width_);
    if (rowOffsets_[row] != nowhere && !std::ranges::equal(entries, numbers)) {
        builder_.source().fail(
            at, message("%1 is given twice, with different numbers.", builder_.describeRow(child_, row)));
    }
    std::ranges::copy(numbers, entries.begin());
    rowOffsets_[row] = at;
}

void KeyedTable::finish() {
    for (std::size_t row = 0; row < rowOffsets_.size(); ++row) {
        if (rowOffsets_[row] != nowhere) {
            continue;
        }
        if (wholeAt_ != nowhere) {
            rowOffsets_[row] = wholeAt_;
        } else if (defaultAt_ != nowhere) {
            setRow(row, default_, defaultAt_);
        } else {
            builder_.source().fail(at_, message("The table has no row for %1.", builder_.describeRow(child_, row)));
        }
    }
    builder_.setTable(child_, std::move(table_), at_, rowOffsets_);
}

} // namespace oddscope::formats
