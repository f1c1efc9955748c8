#include "core/learn/learn.h"

#include "core/base/random.h"
#include "core/compile/budget.h"
#include "core/inference/case_classifier.h"

#include <algorithm>

namespace oddscope {
namespace {

/// The columns that are in the network, in the table's order, so that variable i is the i-th of them.
std::vector<int> networkColumns(const std::vector<ColumnPlan>& plans) {
    std::vector<int> columns;
    for (int column = 0; column < std::ssize(plans); ++column) {
        if (plans[column].inNetwork()) {
            columns.push_back(column);
        }
    }
    return columns;
}

Sample makeSample(const Dataset& data, const std::vector<ColumnPlan>& plans) {
    Sample sample{{.name = data.name}};
    for (const int column : networkColumns(plans)) {
        if (plans[column].use == ColumnUse::Class) {
            sample.classVariable = sample.network.size();
        }
        sample.network.variables.push_back({.name = data.columns[column].name, .states = plans[column].states});
        sample.states.push_back(statesOfRows(data.columns[column], plans[column]));
    }
    if (sample.network.size() < 2) {
        throw InputError(message("No column is left to learn from, besides the class."));
    }
    return sample;
}

/// suggestFeatures() offers only leaves, which most features of a tree are not, so this asks its cost model directly.
std::size_t affordableCount(const Network& network, int classVariable, const std::vector<int>& ranked,
                            const Control& control) {
    constexpr double seconds = 0.25; // reordering and counting take longer than the compile itself
    const Classifier all = makeClassifier(network, {classVariable}, ranked);
    return std::max<std::size_t>(1, compiler::affordableFeatures(network, all, seconds, control));
}

Classifier classifierOn(const Sample& sample, std::vector<int> ranked, std::size_t featureCount) {
    ranked.resize(featureCount);
    std::ranges::sort(ranked);
    return makeClassifier(sample.network, {sample.classVariable}, std::move(ranked));
}

/// Each fold chooses its own features and tree, so that neither has seen the cases that test it.
double crossValidate(const Sample& sample, std::vector<int> rows, std::size_t featureCount, const LearnOptions& options,
                     int folds, const Control& control) {
    const std::vector<int>& classes = sample.states[sample.classVariable];
    Random(options.seed).shuffle(rows);
    std::ranges::stable_sort(rows, {}, [&](int row) { return classes[row]; });
    int right = 0;
    for (int fold = 0; fold < folds; ++fold) {
        control.report(static_cast<double>(fold) / folds);
        std::vector<int> training;
        std::vector<int> heldOut;
        for (int at = 0; at < std::ssize(rows); ++at) {
            (at % folds == fold ? heldOut : training).push_back(rows[at]);
        }
        std::ranges::sort(training); // counting is much faster in the order of the memory
        const Network network = estimate(sample, training, options.model, options.smoothing, control);
        const Classifier classifier = classifierOn(sample, rankByInformation(sample, training), featureCount);
        CaseClassifier judge(network, classifier);
        Evidence evidence(network.size(), unobserved);
        for (const int row : heldOut) {
            control.check();
            for (const int variable : classifier.features) {
                evidence[variable] = sample.states[variable][row];
            }
            right += judge.classify(evidence, control).decision == classes[row] ? 1 : 0;
        }
    }
    return right / static_cast<double>(rows.size());
}

void describeClasses(const Sample& sample, const std::vector<int>& rows, Learned& learned) {
    const Variable& variable = sample.network[sample.classVariable];
    const std::vector<int>& classes = sample.states[sample.classVariable];
    std::vector<int> counts(variable.states.size());
    for (const int row : rows) {
        ++counts[classes[row]];
    }
    learned.cases = static_cast<int>(rows.size());
    learned.baseline = std::ranges::max(counts) / static_cast<double>(learned.cases);
    if (rows.size() < classes.size()) {
        learned.notes.push_back(message("Rows with no class are left out (%1 in all).", classes.size() - rows.size()));
    }
    std::vector<std::string> rare;
    for (int state = 0; state < variable.stateCount(); ++state) {
        if (counts[state] == 1) {
            rare.push_back(variable.states[state]);
        }
    }
    if (!rare.empty()) {
        learned.notes.push_back(
            message("These classes have one case only, which may be a slip: %1", joinNames(rare, 8)));
    }
}

} // namespace

Learned learn(const Dataset& data, const LearnOptions& options, const Control& control) {
    Learned learned{.columns = planColumns(data, options.columns)};
    const Sample sample = makeSample(data, learned.columns);
    std::vector<int> rows;
    for (int row = 0; row < data.rowCount(); ++row) {
        if (sample.states[sample.classVariable][row] != unobserved) {
            rows.push_back(row);
        }
    }
    describeClasses(sample, rows, learned);

    Project& project = learned.project;
    project.network = estimate(sample, rows, options.model, options.smoothing, control);
    const std::vector<int> ranked = rankByInformation(sample, rows);
    const std::size_t featureCount = affordableCount(project.network, sample.classVariable, ranked, control);
    project.classifier = classifierOn(sample, ranked, featureCount);
    if (featureCount < ranked.size()) {
        learned.notes.push_back(message("All %1 columns together would be slow to compile, so the %2 most informative "
                                        "are the features. The others are in the network, and can be added later.",
                                        ranked.size(), featureCount));
    }
    const std::vector<int> columns = networkColumns(learned.columns);
    for (std::size_t rank = featureCount; rank < ranked.size(); ++rank) {
        learned.columns[columns[ranked[rank]]].use = ColumnUse::Spare;
    }
    for (int variable = 0; variable < std::ssize(columns); ++variable) {
        if (const std::vector<double>& cuts = learned.columns[columns[variable]].cuts; !cuts.empty()) {
            project.intervals.push_back({variable, cuts});
        }
    }
    learned.folds = std::min(options.folds, learned.cases);
    learned.accuracy = crossValidate(sample, rows, featureCount, options, learned.folds, control);
    return learned;
}

} // namespace oddscope
