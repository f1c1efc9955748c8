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
    Declined, ///< by the user
    Needless  ///< adds too little to the features that were chosen
};

/// What becomes of a column.
struct ColumnPlan {
    ColumnUse use = ColumnUse::Feature;
    std::vector<std::string> states; ///< none for a column that cannot be used
    std::vector<double> cuts;        ///< as Intervals::cuts; none where each value is a state
    std::size_t missing = 0;         ///< cells
    bool cutByHand = false;

    bool inNetwork() const { return use == ColumnUse::Class || use == ColumnUse::Feature || use == ColumnUse::Spare; }
};

/// Why a column is no feature, in a few words; empty if it is one, or the class.
Message whyLeftOut(ColumnUse use);

struct ColumnChoices {
    int classColumn = 0;
    int intervals = 4;                       ///< for a column with more numbers than that
    std::map<int, bool> wanted;              ///< by column: use it or leave it out, whatever it looks like
    std::vector<int> moreClassColumns;       ///< for a multi-dimensional classifier
    std::map<int, std::vector<double>> cuts; ///< by column, the user's own

    /// All of them, each once.
    std::vector<int> classColumns() const;
};

/// A column whose name says that it is the class, or else the last or first with few values.
int likelyClassColumn(const Dataset& data);

/// One for each column. Throws InputError if a class column cannot be one, or names are to be cut.
std::vector<ColumnPlan> planColumns(const Dataset& data, const ColumnChoices& choices);

/// The state of each of the column's values.
std::vector<int> statesOfValues(const DataColumn& column, const ColumnPlan& plan);

} // namespace oddscope
