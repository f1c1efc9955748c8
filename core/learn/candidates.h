#pragma once

#include "core/learn/columns.h"
#include "core/learn/recipe.h"

#include <cstdint>

namespace oddscope {

/// Which of the useful columns become features.
enum class FeatureChoice {
    Compilable, ///< the most informative, as many as compile in about a second; the others stay in the network
    All,
    Fewest, ///< as few as come within `nearlyAsAccurate` of all, chosen by what each adds
    Count   ///< LearnOptions::featureCount of them, chosen in the same way
};

inline constexpr double nearlyAsAccurate = 0.01;
/// Of k-dependence.
inline constexpr double usualShrinkage = 10;

/// A setting that is left open has its usual value, or under Model::Auto is chosen by cross-validation.
struct LearnOptions {
    ColumnChoices columns;
    Model model = Model::Naive;
    std::optional<double> smoothing;
    int folds = 10;
    std::uint64_t seed = 1; ///< of the folds
    FeatureChoice features = FeatureChoice::Compilable;
    int featureCount = 0;
    std::optional<Cutting> cutting;
    std::optional<int> featureParents; ///< the k of k-dependence
    std::optional<double> shrinkage;
    std::optional<bool> linkedClasses;
};

/// Whether learning decides where to cut this column.
bool isCutFreely(const ColumnPlan& plan);

/// The recipes that the options allow: one, unless the model is Model::Auto. Those that cut alike follow each other,
/// the simplest model first.
std::vector<Recipe> candidateRecipes(const LearnOptions& options, const std::vector<ColumnPlan>& plans);

} // namespace oddscope
