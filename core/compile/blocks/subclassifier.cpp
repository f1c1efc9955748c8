#include "core/compile/blocks/subclassifier.h"

#include "core/base/random.h"
#include "core/compile/blocks/block_compiler.h"
#include "core/inference/case_classifier.h"

#include <algorithm>
#include <numeric>

namespace oddscope {
namespace {

/// Carries masses from above block `from` to above block `to`, along an instance.
Masses advanced(const Network& network, const Classifier& classifier, const BlockChain& chain, Masses masses,
                std::size_t from, std::size_t to, const Instance& instance) {
    const Evidence evidence = toEvidence(network, classifier, instance);
    for (std::size_t block = from; block < to; ++block) {
        Masses below(masses.rows(), chain.tables[block].statesBelow());
        chain.tables[block].advance(masses, jointIndex(network, variablesOf(classifier, chain.blocks[block]), evidence),
                                    below);
        masses = std::move(below);
    }
    return masses;
}

void fillTables(Subclassifier& subclassifier, const Masses& masses, std::size_t classStates) {
    std::vector<Scaled> sums;
    std::vector<std::vector<double>> table;
    for (std::size_t state = 0; state < classStates; ++state) {
        const std::span row(&masses.at(state, 0), masses.columns());
        sums.push_back(std::accumulate(row.begin(), row.end(), Scaled()));
        table.push_back(sharesOf(row));
    }
    if (!std::ranges::all_of(sums, &Scaled::isZero)) {
        subclassifier = {true, sharesOf(sums), std::move(table)};
    }
}

/// `masses` has two spare rows, which come to hold the likelihoods.
void addDots(RatioLine& line, const Network& network, const Classifier& classifier, const BlockChain& chain,
             std::size_t block, Masses masses, std::size_t mostDots) {
    const std::size_t classStates = chain.prior.size();
    masses.at(classStates, line.sign) = Scaled(1);
    masses.at(classStates + 1, 1 - line.sign) = Scaled(1);

    const Block rest{{}, featureOrder({chain.blocks.begin() + static_cast<std::ptrdiff_t>(block), chain.blocks.end()})};
    const std::vector<int> variables = variablesOf(classifier, rest);
    const double instances = jointStateCount(network, variables);
    line.sampled = instances > static_cast<double>(mostDots);
    Random random(1);
    Instance instance(classifier.features.size(), 0);
    for (std::size_t dot = 0; dot < mostDots && static_cast<double>(dot) < instances; ++dot) {
        const std::vector<int> states = jointStates(network, variables, dot);
        for (std::size_t at = 0; at < variables.size(); ++at) {
            instance[rest.features[at]] = line.sampled ? random.below(network[variables[at]].stateCount()) : states[at];
        }
        const Masses end = advanced(network, classifier, chain, masses, block, chain.blocks.size(), instance);
        if (const int decision = decideOnMasses(network, classifier, end, classStates); decision != impossible) {
            line.dots.push_back({ratioToDouble(ratioOf(end.at(classStates + 1, 0), end.at(classStates, 0))), decision});
        }
    }
}

} // namespace

Subclassifier subclassifierAt(const Network& network, const Classifier& classifier, const BlockChain& chain,
                              std::size_t block, const Instance& instance, const Control& control,
                              std::size_t mostDots) {
    const Masses masses = advanced(network, classifier, chain, chain.start(2), 0, block, instance);
    Subclassifier subclassifier;
    fillTables(subclassifier, masses, chain.prior.size());
    if (!hasIntervals(network, classifier, chain.blocks[block])) {
        return subclassifier;
    }
    const LinearRule rule(network, classifier);
    const LinearRule::Stance stance = rule.stanceOf(masses);
    if (stance.sign) {
        const Interval interval = BlockCompiler(network, classifier, chain, control).intervalOf(block, masses);
        subclassifier.line = {*stance.sign, rule.favoured(), stance.coefficient.toDouble(), interval.from.toDouble(),
                              ratioToDouble(interval.to)};
        addDots(*subclassifier.line, network, classifier, chain, block, masses, mostDots);
    }
    return subclassifier;
}

} // namespace oddscope
