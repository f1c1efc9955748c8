#include "core/learn/learn.h"

#include "core/base/machine.h"
#include "core/base/workers.h"
#include "core/compile/budget.h"
#include "core/learn/estimate.h"
#include "core/learn/trials.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <functional>

namespace oddscope {
namespace {

/// Within each fold that measures the accuracy, the choices are made by this many folds of its training rows.
constexpr int innerFolds = 5;

/// What cross-validation has chosen for some rows, and on what grounds.
struct Selection {
    Recipe recipe;
    std::size_t featureCount = 0;
    std::vector<ScoredRecipe> candidates;
    std::vector<ScoredFeatureCount> curve;
};

/// Every count at first, then steps of about a third, and all.
std::vector<std::size_t> countsToTry(std::size_t all, std::size_t wanted) {
    std::vector<std::size_t> counts;
    for (std::size_t count = 1; count < all; count += std::max<std::size_t>(1, count / 3)) {
        counts.push_back(count);
    }
    counts.push_back(all);
    if (const auto place = std::ranges::lower_bound(counts, wanted); *place != wanted) {
        counts.insert(place, wanted);
    }
    return counts;
}

/// The cross-validations of one call of learn().
class Validation {
public:
    Validation(const Trials& trials, const LearnOptions& options, std::vector<Recipe> recipes, const Control& control)
        : trials_(trials), options_(options), recipes_(std::move(recipes)), control_(control),
          folds_(std::min(options.folds, static_cast<int>(trials.rows().size()))),
          workers_(std::min(coreCount(), folds_)) {
        const int ofRecipes = recipes_.size() > 1 ? 1 : 0;
        const int inner = ofRecipes + (options.features == FeatureChoice::Fewest ? 1 : 0);
        steps_ = folds_ * (1.0 + ofRecipes + (choosesFeatures() ? 1 : 0) + inner * innerFolds);
    }

    int folds() const { return folds_; }

    /// For the classifier that is handed out.
    Selection selectOnAllRows() { return select(trials_.rows(), folds_, choosesFeatures(), workers_); }

    /// The accuracy of selecting and learning. With `trimmedTo` it is that with so many features observed, and a
    /// second one with all.
    std::vector<double> measure(std::optional<std::size_t> trimmedTo) {
        return crossValidate(trials_.rows(), SIZE_MAX, folds_, workers_, [&](const Fold& fold) {
            Workers alone(1);
            const Selection own = select(fold.training, innerFolds, options_.features == FeatureChoice::Fewest, alone);
            return trimmedTo ? trials_.scoreTrimmed(fold, own.recipe, *trimmedTo)
                             : trials_.scoreFeatureCounts(fold, own.recipe, {&own.featureCount, 1});
        });
    }

private:
    bool choosesFeatures() const {
        return options_.features == FeatureChoice::Fewest || options_.features == FeatureChoice::Count;
    }

    /// A long table is sampled for the choices, so that they take seconds. The final counts use every row.
    std::size_t mostRowsForChoices() const {
        constexpr std::size_t work = 12'000'000;
        constexpr std::size_t countingWork = 10;
        const std::size_t workOfARow = trials_.featureCount() * (trials_.jointClassCount() + countingWork);
        return std::clamp<std::size_t>(work / workOfARow, 500, 20'000);
    }

    Selection select(const std::vector<int>& rows, int folds, bool withCurve, Workers& workers) {
        const std::size_t all = trials_.featureCount();
        Selection result{recipes_.front(), all};
        if (options_.features == FeatureChoice::Count) {
            result.featureCount = std::min<std::size_t>(std::max(options_.featureCount, 1), all);
        }
        if (recipes_.size() > 1) {
            const std::vector<double> accuracies =
                crossValidate(rows, mostRowsForChoices(), folds, workers,
                              [&](const Fold& fold) { return trials_.scoreRecipes(fold, recipes_); });
            for (std::size_t at = 0; at < recipes_.size(); ++at) {
                result.candidates.push_back({recipes_[at], accuracies[at]});
            }
            std::ranges::stable_sort(result.candidates, {}, [](const ScoredRecipe& candidate) {
                return std::pair(-candidate.accuracy, candidate.recipe.featureParents);
            });
            result.recipe = result.candidates.front().recipe;
        }
        if (withCurve) {
            const std::vector<std::size_t> counts = countsToTry(all, result.featureCount);
            const std::vector<double> accuracies =
                crossValidate(rows, mostRowsForChoices(), folds, workers, [&](const Fold& fold) {
                    return trials_.scoreFeatureCounts(fold, result.recipe, counts);
                });
            for (std::size_t at = 0; at < counts.size(); ++at) {
                result.curve.push_back({counts[at], accuracies[at]});
                if (options_.features == FeatureChoice::Fewest &&
                    accuracies[at] >= accuracies.back() - nearlyAsAccurate) {
                    result.featureCount = std::min(result.featureCount, counts[at]);
                }
            }
        }
        return result;
    }

    /// `score` gives some counts of rows that were decided rightly, and the result has their shares over all folds.
    std::vector<double> crossValidate(const std::vector<int>& rows, std::size_t mostRows, int folds, Workers& workers,
                                      const std::function<std::vector<int>(const Fold&)>& score) {
        const std::vector<int> dealt = trials_.stratified(rows, mostRows, options_.seed);
        folds = std::min(folds, static_cast<int>(dealt.size()));
        std::vector<std::vector<int>> right(folds);
        workers.run(right.size(), [&](std::size_t fold, int /*worker*/) {
            right[fold] = score(Trials::deal(dealt, static_cast<int>(fold), folds));
            control_.report(++stepsDone_ / steps_);
        });
        std::vector<double> shares(right.front().size());
        for (const std::vector<int>& ofFold : right) {
            std::ranges::transform(shares, ofFold, shares.begin(), std::plus());
        }
        for (double& share : shares) {
            share /= static_cast<double>(dealt.size());
        }
        return shares;
    }

    const Trials& trials_;
    const LearnOptions& options_;
    std::vector<Recipe> recipes_;
    const Control& control_;
    int folds_;
    Workers workers_;
    double steps_ = 0;
    std::atomic<int> stepsDone_ = 0;
};

/// Makes spare the features that would slow the compile, and returns how many are left if there were any.
std::optional<std::size_t> trimForCompiling(const Sample& sample, Learned& learned, const Control& control) {
    constexpr double seconds = 0.25; // reordering and counting take longer than the compile itself
    Project& project = learned.project;
    std::vector<int> ranked = rankByInformation(sample);
    // suggestFeatures() offers only leaves, which most features of a tree are not, so this asks its cost model.
    const std::size_t count = std::max<std::size_t>(
        1, compiler::affordableFeatures(project.network, makeClassifier(project.network, sample.classes, ranked),
                                        seconds, control));
    if (count == ranked.size()) {
        return std::nullopt;
    }
    learned.notes.push_back(message("All %1 columns together would be slow to compile, so the %2 most informative "
                                    "are the features. The others are in the network, and can be added later.",
                                    ranked.size(), count));
    const std::vector<int> columns = networkColumns(learned.columns);
    for (const int spare : std::span(ranked).subspan(count)) {
        learned.columns[columns[spare]].use = ColumnUse::Spare;
    }
    ranked.resize(count);
    std::ranges::sort(ranked);
    project.classifier.features = std::move(ranked);
    return count;
}

void describeClasses(const Sample& sample, int tableRows, Learned& learned) {
    learned.cases = sample.rowCount();
    learned.baseline = std::ranges::max(countJointly(sample, sample.classes)) / static_cast<double>(learned.cases);
    if (learned.cases < tableRows) {
        learned.notes.push_back(message("Rows with no class are left out (%1 in all).", tableRows - learned.cases));
    }
    std::vector<std::string> rare;
    for (const int variable : sample.classes) {
        const std::vector<int> counts = countJointly(sample, {&variable, 1});
        const std::string prefix = sample.classes.size() > 1 ? sample.network[variable].name + '=' : "";
        for (std::size_t state = 0; state < counts.size(); ++state) {
            if (counts[state] == 1) {
                rare.push_back(prefix + sample.network[variable].states[state]);
            }
        }
    }
    if (!rare.empty()) {
        learned.notes.push_back(
            message("These classes have one case only, which may be a slip: %1", joinNames(rare, 8)));
    }
}

void addIntervalsAndBaselines(const Sample& sample, Learned& learned) {
    Project& project = learned.project;
    const std::vector<int> columns = networkColumns(learned.columns);
    for (int variable = 0; variable < std::ssize(columns); ++variable) {
        if (const std::vector<double>& cuts = learned.columns[columns[variable]].cuts; !cuts.empty()) {
            project.intervals.push_back({variable, cuts});
        }
    }
    for (const int variable : project.classifier.features) {
        const std::vector<int> counts = countJointly(sample, {&variable, 1});
        project.baselines.push_back({variable, static_cast<int>(std::ranges::max_element(counts) - counts.begin())});
    }
}

/// It stays in the project, which may be edited later, so it speaks of the past.
std::string describeOrigin(const Dataset& data, const Learned& learned) {
    const auto percent = [](double share) { return formatNumber(std::round(1000 * share) / 10) + '%'; };
    return "It was learned from " + std::to_string(learned.cases) + " cases" +
           (data.name.empty() ? "" : " of " + data.name) + ". At that time it got " + percent(learned.accuracy) +
           " of unseen cases right (in " + std::to_string(learned.folds) +
           "-fold cross-validation), and always guessing the commonest class got " + percent(learned.baseline) + '.';
}

} // namespace

Learned learn(const Dataset& data, const LearnOptions& options, const Control& control) {
    const std::vector<ColumnPlan> plans = planColumns(data, options.columns);
    const std::vector<Recipe> recipes = candidateRecipes(options, plans);
    const bool trims = options.features == FeatureChoice::Compilable;
    // Equal counts do not look at the class. Cutting them once keeps the accuracy that the first release printed.
    const bool cutsOnce = trims && recipes.size() == 1 && recipes.front().cutting == Cutting::EqualCounts;
    const Trials trials(data, plans, options.columns.classColumns(), cutsOnce, control);
    Validation validation(trials, options, recipes, control);
    Selection selection = validation.selectOnAllRows();

    Learned learned{.columns = trials.plansFor(selection.recipe, trials.rows()),
                    .folds = validation.folds(),
                    .recipe = selection.recipe,
                    .candidates = std::move(selection.candidates),
                    .curve = std::move(selection.curve)};
    if (selection.featureCount < trials.featureCount()) {
        const std::vector<int> kept = trials.mostValuable(learned.columns, trials.rows(), selection.featureCount);
        learned.columns = Trials::keepingOnly(std::move(learned.columns), kept);
    }
    const Sample sample = trials.sample(learned.columns, trials.rows());
    describeClasses(sample, data.rowCount(), learned);
    learned.project.network = Estimator(sample, control).estimate(learned.recipe);
    learned.project.classifier = makeClassifier(sample.network, sample.classes, sample.features);
    const std::optional<std::size_t> trimmedTo = trims ? trimForCompiling(sample, learned, control) : std::nullopt;
    addIntervalsAndBaselines(sample, learned);

    const std::vector<double> accuracies = validation.measure(trimmedTo);
    learned.accuracy = accuracies.front();
    learned.project.network.description = describeOrigin(data, learned);
    if (trimmedTo) {
        learned.untrimmedAccuracy = accuracies.back();
    }
    return learned;
}

} // namespace oddscope
