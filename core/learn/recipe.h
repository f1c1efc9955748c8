#pragma once

namespace oddscope {

enum class Model {
    Naive, ///< only classes are parents of a feature
    Tan,   ///< tree-augmented naive Bayes: all features but one have another feature as a parent too
    Kdb,   ///< k-dependence: up to k features are parents, and those are linked to each other
    Auto   ///< whichever of the others does best; never part of a Recipe
};

enum class Cutting {
    EqualCounts, ///< intervals with about equally many cases
    ByClass      ///< where the class changes, by the MDL rule of Fayyad and Irani
};

inline constexpr int mostFeatureParents = 5;

/// All the settings that turn cases into one network.
struct Recipe {
    Model model = Model::Naive;
    int featureParents = 0;     ///< the most that a feature may have
    bool linkedClasses = false; ///< several class variables may have arcs among them
    Cutting cutting = Cutting::EqualCounts;
    int intervals = 4;    ///< for equal counts
    double smoothing = 1; ///< added to every count
    /// If positive, a row of a table starts from this many cases that follow the row without the last parent, and
    /// `smoothing` is only for the table with the first parent alone. Rows with few cases then do no harm.
    double shrinkage = 0;

    bool cutsAs(const Recipe& other) const { return cutting == other.cutting && intervals == other.intervals; }
    bool operator==(const Recipe&) const = default;
};

} // namespace oddscope
