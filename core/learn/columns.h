#pragma once

#include "core/learn/dataset.h"

#include <map>

namespace oddscope {

enum class ColumnUse {
    Class,
    Feature,
    Spare, ///< in the network but no feature, since the classifier would compile too slowly
    Identifier,
    TooManyValues,
    Constant, ///< has one value or none
    Declined  ///< by the user
};

/// What becomes of a column.
struct ColumnPlan {
    ColumnUse use = ColumnUse::Feature;
    std::vector<std::string> states; ///< none for a column that cannot be used
    std::vector<double> cuts;        ///< as Intervals::cuts; none where each value is a state
    std::size_t missing = 0;         ///< cells

    bool inNetwork() const { return use == ColumnUse::Class || use == ColumnUse::Feature || use == ColumnUse::Spare; }
};

/// Why a column is no feature, in a few words; empty if it is one, or the class.
Message whyLeftOut(ColumnUse use);

struct ColumnChoices {
    int classColumn = 0;
    int intervals = 4;          ///< for a column with more numbers than that
    std::map<int, bool> wanted; ///< by column: use it or leave it out, whatever it looks like
};

/// A column whose name says that it is the class, or else the last or first with few values.
int likelyClassColumn(const Dataset& data);

/// One for each column. Throws InputError if the class column cannot be one.
std::vector<ColumnPlan> planColumns(const Dataset& data, const ColumnChoices& choices);

/// By row, the column's state or `unobserved`.
std::vector<int> statesOfRows(const DataColumn& column, const ColumnPlan& plan);

} // namespace oddscope
