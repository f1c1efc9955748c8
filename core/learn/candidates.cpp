#include "core/learn/candidates.h"

#include <algorithm>

namespace oddscope {
namespace {

std::vector<Recipe> candidateModels(const LearnOptions& options) {
    const auto withParents = [](int parents, double shrinkage) {
        const Model model = parents == 0 ? Model::Naive : parents == 1 ? Model::Tan : Model::Kdb;
        return Recipe{.model = model, .featureParents = parents, .shrinkage = shrinkage};
    };
    const int k = std::clamp(options.featureParents.value_or(2), 1, mostFeatureParents);
    if (options.model != Model::Auto) {
        return {options.model == Model::Kdb ? withParents(k, usualShrinkage)
                                            : withParents(options.model == Model::Tan ? 1 : 0, 0)};
    }
    // Naive Bayes with one class has no second parent to shrink.
    const double naiveShrinkage = options.columns.classColumns().size() > 1 ? usualShrinkage : 0;
    std::vector<Recipe> models{withParents(0, naiveShrinkage), withParents(0, naiveShrinkage)};
    models.back().smoothing = 0.1;
    for (int parents = 1; parents <= (options.featureParents ? k : 3); ++parents) {
        for (const double shrinkage : {50.0, usualShrinkage, 2.0}) {
            models.push_back(withParents(parents, shrinkage));
            models.back().smoothing = 0.1;
        }
    }
    return models;
}

} // namespace

bool isCutFreely(const ColumnPlan& plan) {
    return plan.use == ColumnUse::Feature && !plan.cuts.empty() && !plan.cutByHand;
}

std::vector<Recipe> candidateRecipes(const LearnOptions& options, const std::vector<ColumnPlan>& plans) {
    const bool automatic = options.model == Model::Auto;
    const int intervals = options.columns.intervals;
    std::vector<std::pair<Cutting, int>> cuttings{{options.cutting.value_or(Cutting::EqualCounts), intervals}};
    if (automatic && !options.cutting && std::ranges::any_of(plans, isCutFreely)) {
        cuttings.insert(cuttings.end(), {{Cutting::ByClass, intervals}, {Cutting::EqualCounts, 2 * intervals}});
    }
    const bool severalClasses = options.columns.classColumns().size() > 1;
    std::vector<bool> linkings{severalClasses && options.linkedClasses.value_or(false)};
    if (automatic && severalClasses && !options.linkedClasses) {
        linkings.push_back(true);
    }
    std::vector<Recipe> recipes;
    for (const auto& [cutting, count] : cuttings) {
        for (const bool linked : linkings) {
            for (const Recipe& model : candidateModels(options)) {
                const Recipe recipe{model.model,
                                    model.featureParents,
                                    linked,
                                    cutting,
                                    count,
                                    options.smoothing.value_or(model.smoothing),
                                    options.shrinkage.value_or(model.shrinkage)};
                if (std::ranges::count(recipes, recipe) == 0) {
                    recipes.push_back(recipe);
                }
            }
        }
    }
    return recipes;
}

} // namespace oddscope
