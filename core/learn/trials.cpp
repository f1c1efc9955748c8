#include "core/learn/trials.h"

#include "core/base/random.h"
#include "core/learn/added_value.h"
#include "core/learn/candidates.h"
#include "core/learn/class_cuts.h"
#include "core/learn/estimate.h"
#include "core/learn/intervals.h"
#include "core/learn/sample_decisions.h"

#include <algorithm>
#include <numeric>

namespace oddscope {
namespace {

std::vector<double> cutsByCounts(const DataColumn& column, std::span<const int> rows, int intervals) {
    const std::vector<std::size_t> counts = column.valueCounts(rows);
    std::vector<double> numbers;
    std::vector<std::size_t> weights;
    for (std::size_t value = 0; value < counts.size(); ++value) {
        if (counts[value] > 0) {
            numbers.push_back(column.numbers[value]);
            weights.push_back(counts[value]);
        }
    }
    return equalFrequencyCuts(numbers, weights, intervals);
}

} // namespace

Trials::Trials(const Dataset& data, std::vector<ColumnPlan> plans, std::vector<int> classColumns, bool keepCuts,
               const Control& control)
    : data_(data), plans_(std::move(plans)), classColumns_(std::move(classColumns)), keepCuts_(keepCuts),
      control_(control), classOfRow_(data.rowCount(), unobserved) {
    for (int row = 0; row < data.rowCount(); ++row) {
        if (std::ranges::all_of(classColumns_, [&](int at) { return data.columns[at].cells[row] != unobserved; })) {
            rows_.push_back(row);
        }
    }
    const Sample whole = sample(plans_, rows_);
    if (rows_.size() < 2) {
        throw InputError(message("Fewer than two rows have a class, which is too few to learn from."));
    }
    for (std::size_t at = 0; at < rows_.size(); ++at) {
        classOfRow_[rows_[at]] = whole.jointClass[at];
    }
    featureCount_ = whole.features.size();
    jointClassCount_ = whole.jointClassCount();
}

std::vector<int> Trials::stratified(std::vector<int> rows, std::size_t most, std::uint64_t seed) const {
    Random(seed).shuffle(rows);
    rows.resize(std::min(rows.size(), most));
    std::ranges::stable_sort(rows, {}, [&](int row) { return classOfRow_[row]; });
    return rows;
}

Fold Trials::deal(std::span<const int> stratifiedRows, int fold, int folds) {
    Fold result;
    std::vector<std::vector<int>*> homes(std::ranges::max(stratifiedRows) + 1);
    for (int at = 0; at < std::ssize(stratifiedRows); ++at) {
        homes[stratifiedRows[at]] = at % folds == fold ? &result.heldOut : &result.training;
    }
    for (int row = 0; row < std::ssize(homes); ++row) {
        if (homes[row] != nullptr) {
            homes[row]->push_back(row);
        }
    }
    return result;
}

std::vector<ColumnPlan> Trials::plansFor(const Recipe& recipe, std::span<const int> training) const {
    std::vector<ColumnPlan> plans = plans_;
    if (keepCuts_ || std::ranges::none_of(plans, isCutFreely)) {
        return plans;
    }
    std::vector<int> classes(training.size());
    std::ranges::transform(training, classes.begin(), [&](int row) { return classOfRow_[row]; });
    const std::vector<double> terms = entropyTerms(static_cast<int>(training.size()));
    for (std::size_t index = 0; index < plans.size(); ++index) {
        if (!isCutFreely(plans[index])) {
            continue;
        }
        control_.check();
        const DataColumn& column = data_.columns[index];
        std::vector<double> cuts = recipe.cutting == Cutting::ByClass
                                       ? cutsByClass(column, training, classes, jointClassCount_, terms)
                                       : cutsByCounts(column, training, recipe.intervals);
        if (cuts.empty()) {
            cuts = {plans[index].cuts.front()}; // these rows have one number at most, but a variable needs two states
        }
        plans[index].states = intervalNames(cuts);
        plans[index].cuts = std::move(cuts);
    }
    return plans;
}

std::vector<int> Trials::mostValuable(const std::vector<ColumnPlan>& plans, std::span<const int> training,
                                      std::size_t count) const {
    constexpr std::size_t mostRows = 20'000;
    const std::vector<int> rows = stratified({training.begin(), training.end()}, mostRows, 1);
    const std::vector<int> columns = networkColumns(plans);
    std::vector<int> ranked = rankByAddedValue(sample(plans, rows), count, control_);
    std::ranges::transform(ranked, ranked.begin(), [&](int variable) { return columns[variable]; });
    return ranked;
}

std::vector<ColumnPlan> Trials::keepingOnly(std::vector<ColumnPlan> plans, std::span<const int> columns) {
    for (ColumnPlan& plan : plans) {
        plan.use = plan.use == ColumnUse::Feature ? ColumnUse::Needless : plan.use;
    }
    for (const int column : columns) {
        plans[column].use = ColumnUse::Feature;
    }
    return plans;
}

Sample Trials::sample(const std::vector<ColumnPlan>& plans, std::span<const int> rows) const {
    control_.check();
    return takeSample(data_, plans, classColumns_, rows);
}

int Trials::countRight(const Network& network, const Sample& heldOut) const {
    const std::vector<int> decisions = decideSample(network, heldOut, control_);
    return std::inner_product(decisions.begin(), decisions.end(), heldOut.jointClass.begin(), 0, std::plus(),
                              std::equal_to());
}

std::vector<int> Trials::scoreRecipes(const Fold& fold, std::span<const Recipe> recipes) const {
    std::vector<int> right;
    while (right.size() < recipes.size()) {
        const Recipe& first = recipes[right.size()];
        const std::vector<ColumnPlan> plans = plansFor(first, fold.training);
        const Sample training = sample(plans, fold.training);
        const Sample heldOut = sample(plans, fold.heldOut);
        Estimator estimator(training, control_);
        while (right.size() < recipes.size() && recipes[right.size()].cutsAs(first)) {
            right.push_back(countRight(estimator.estimate(recipes[right.size()]), heldOut));
        }
    }
    return right;
}

std::vector<int> Trials::scoreFeatureCounts(const Fold& fold, const Recipe& recipe,
                                            std::span<const std::size_t> counts) const {
    const std::vector<ColumnPlan> all = plansFor(recipe, fold.training);
    std::size_t mostRanked = 0;
    for (const std::size_t count : counts) {
        mostRanked = count < featureCount_ ? count : mostRanked;
    }
    const std::vector<int> ranked = mostRanked > 0 ? mostValuable(all, fold.training, mostRanked) : std::vector<int>();
    std::vector<int> right;
    for (const std::size_t count : counts) {
        const std::vector<ColumnPlan> plans =
            count < featureCount_ ? keepingOnly(all, std::span(ranked).first(count)) : all;
        const Sample training = sample(plans, fold.training);
        right.push_back(countRight(Estimator(training, control_).estimate(recipe), sample(plans, fold.heldOut)));
    }
    return right;
}

std::vector<int> Trials::scoreTrimmed(const Fold& fold, const Recipe& recipe, std::size_t count) const {
    const std::vector<ColumnPlan> plans = plansFor(recipe, fold.training);
    const Sample training = sample(plans, fold.training);
    Sample heldOut = sample(plans, fold.heldOut);
    Estimator estimator(training, control_);
    const Network& network = estimator.estimate(recipe);
    const int withAll = countRight(network, heldOut);
    const std::vector<int> ranked = rankByInformation(training);
    for (const int spare : std::span(ranked).subspan(count)) {
        std::ranges::fill(heldOut.states[spare], std::int16_t{unobserved});
    }
    return {countRight(network, heldOut), withAll};
}

} // namespace oddscope
