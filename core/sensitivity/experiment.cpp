#include "core/sensitivity/experiment.h"

#include "core/sensitivity/propositions.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

constexpr int mostClassVariables = 4;

/// With a random table, after its parents.
int addVariable(Network& network, Random& random, int stateCount, std::vector<int> parents) {
    Variable variable;
    variable.name = std::to_string(network.size());
    for (int state = 0; state < stateCount; ++state) {
        variable.states.push_back(std::to_string(state));
    }
    variable.table.resize(static_cast<std::size_t>(jointStateCount(network, parents)) * stateCount);
    variable.parents = std::move(parents);
    for (std::size_t index = 0; index < variable.rowCount(); ++index) {
        // Exponential weights, once scaled to sum to 1, are uniform over the distributions.
        const std::span<double> row = variable.row(index);
        std::ranges::generate(row, [&] { return -std::log(std::max(random.uniform(), 0x1p-53)); });
        const double sum = std::accumulate(row.begin(), row.end(), 0.0);
        std::ranges::for_each(row, [sum](double& entry) { entry /= sum; });
    }
    network.variables.push_back(std::move(variable));
    return network.size() - 1;
}

class RunningMean {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }
    double mean() const { return sum_ / count_; }
    MeasuredShare measured() const {
        const double variance = std::max(0.0, squares_ - sum_ * mean()) / (count_ - 1);
        return {mean(), 1.96 * std::sqrt(variance / count_)};
    }

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

Target chooseTarget(Random& random, const SampledClassifier& sample, bool atRandom) {
    Target target = defaultTarget(sample.network, sample.classifier, sample.evidence);
    for (Observation& part : target) {
        // Drawn either way, so that both kinds of target meet the same classifiers.
        const int state = random.below(sample.network[part.variable].stateCount());
        part.state = atRandom ? state : part.state;
    }
    return target;
}

} // namespace

SampledClassifier sampleClassifier(Random& random, const ClassifierRecipe& recipe) {
    SampledClassifier sample;
    auto& [network, classifier, evidence] = sample;
    classifier.rule = Rule::MostProbable;
    for (int index = 0; index < recipe.classVariables; ++index) {
        classifier.classes.push_back(addVariable(network, random, recipe.classStates, {}));
    }
    for (int index = 0; index < recipe.features; ++index) {
        const int chosen = 1 + random.below((1 << recipe.classVariables) - 1);
        std::vector<int> parents;
        std::ranges::copy_if(classifier.classes, std::back_inserter(parents),
                             [chosen](int variable) { return (chosen >> variable) % 2 == 1; });
        if (index > 0 && random.chance(0.5)) {
            parents.push_back(classifier.features[random.below(index)]);
        }
        classifier.features.push_back(addVariable(network, random, recipe.featureStates, std::move(parents)));
    }
    evidence.resize(network.size());
    for (int index = 0; index < network.size(); ++index) {
        const Variable& variable = network[index];
        evidence[index] = random.weighted(variable.row(jointIndex(network, variable.parents, evidence)));
    }
    std::fill_n(evidence.begin(), recipe.classVariables, unobserved);
    return sample;
}

std::vector<ExperimentResult> runExperiment(const ExperimentSettings& settings, const Control& control) {
    std::vector<ExperimentResult> results;
    Random seeds(settings.seed);
    for (int classVariables = 1; classVariables <= mostClassVariables; ++classVariables) {
        Random random(seeds.next());
        RunningMean features;
        RunningMean priors;
        for (int index = 0; index < settings.classifiers; ++index) {
            control.check();
            control.report((classVariables - 1 + static_cast<double>(index) / settings.classifiers) /
                           mostClassVariables);
            const auto sample =
                sampleClassifier(random, {.classVariables = classVariables, .features = settings.features});
            const Target target = chooseTarget(random, sample, settings.randomTarget);
            RunningMean highFeatures;
            RunningMean highPriors;
            for (const ClosedEntry& entry : closedEntries(sample.network, sample.classifier, target, sample.evidence)) {
                (entry.form.kind == EntryKind::ClassPrior ? highPriors : highFeatures)
                    .add(isAboveLevel(entry.form, entry.terms, settings.level) ? 1 : 0);
            }
            features.add(highFeatures.mean());
            priors.add(highPriors.mean());
        }
        results.push_back({classVariables, features.measured(), priors.measured()});
    }
    return results;
}

} // namespace oddscope
