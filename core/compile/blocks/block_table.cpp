#include "core/compile/blocks/block_table.h"

#include "core/base/error.h"
#include "core/inference/query.h"

namespace oddscope {
namespace {

constexpr double mostEnumerated = 1e11;
constexpr double mostInBlock = 1 << 28;

void observe(Evidence& evidence, const Network& network, const std::vector<int>& variables, std::size_t index) {
    const std::vector<int> states = jointStates(network, variables, index);
    for (std::size_t at = 0; at < variables.size(); ++at) {
        evidence[variables[at]] = states[at];
    }
}

/// All zero where the condition is impossible.
std::vector<Scaled> conditional(std::vector<Scaled> joint, const Scaled& condition) {
    if (!condition.isZero()) {
        for (Scaled& probability : joint) {
            probability /= condition;
        }
    }
    return joint;
}

/// Between two edges that have intervals, the algorithm visits every instance.
void requireFeasible(const Network& network, const Classifier& classifier, const BlockOrder& blocks) {
    double run = 1;
    int features = 0;
    for (const Block& block : blocks) {
        if (hasIntervals(network, classifier, block)) {
            run = 1;
            features = 0;
        }
        const double instances = jointStateCount(network, variablesOf(classifier, block));
        run *= instances;
        features += static_cast<int>(block.features.size());
        if (run > mostEnumerated || instances > mostInBlock) {
            throw LimitError(
                message("The block algorithm would have to go through every instance of %1 features or more.",
                        features),
                message("Use the default method, or fewer features."));
        }
    }
}

} // namespace

BlockTable::BlockTable(const Network& network, const std::vector<int>& splitters, const std::vector<int>& features,
                       const std::vector<int>& nextSplitters, const Control& control)
    : statesBelow_(static_cast<std::size_t>(jointStateCount(network, nextSplitters))) {
    std::vector<int> fresh = nextSplitters;
    const VariableSet known = toSet(network, splitters);
    std::erase_if(fresh, [&](int variable) { return known[variable]; });
    std::vector<int> targets = features;
    targets.insert(targets.end(), fresh.begin(), fresh.end());
    control.requireMemory(jointStateCount(network, splitters) * jointStateCount(network, targets) * sizeof(Scaled));

    Evidence evidence(network.size(), unobserved);
    observe(evidence, network, splitters, 0);
    const PreparedQuery query(network, targets, evidence, control);
    // Dividing by the joint's own sum would rescale rows that sum to 1 only within rounding, and so move exact ties.
    const PreparedQuery ofSplitters(network, {}, evidence, control);
    rows_.resize(static_cast<std::size_t>(jointStateCount(network, splitters)));
    for (std::size_t state = 0; state < rows_.size(); ++state) {
        control.check();
        observe(evidence, network, splitters, state);
        rows_[state].probabilities =
            conditional(query.joint(evidence, control), ofSplitters.joint(evidence, control).front());
        Evidence states = evidence;
        for (std::size_t next = 0; next < static_cast<std::size_t>(jointStateCount(network, fresh)); ++next) {
            observe(states, network, fresh, next);
            rows_[state].successors.push_back(jointIndex(network, nextSplitters, states));
        }
    }
}

void BlockTable::advance(const Masses& above, std::size_t instance, Masses& below) const {
    below.clear();
    for (std::size_t state = 0; state < rows_.size(); ++state) {
        const auto& [successors, probabilities] = rows_[state];
        const Scaled* own = &probabilities[instance * successors.size()];
        for (std::size_t row = 0; row < above.rows(); ++row) {
            const Scaled mass = above.at(row, state);
            for (std::size_t next = 0; !mass.isZero() && next < successors.size(); ++next) {
                below.at(row, successors[next]) += mass * own[next];
            }
        }
    }
}

Masses BlockChain::start(std::size_t spareRows) const {
    Masses masses(prior.size() + spareRows, prior.size());
    for (std::size_t state = 0; state < prior.size(); ++state) {
        masses.at(state, state) = prior[state];
    }
    return masses;
}

BlockChain makeBlockChain(const Network& network, const Classifier& classifier, BlockOrder blocks,
                          const Control& control) {
    requireFeasible(network, classifier, blocks);
    BlockChain chain;
    const Evidence nothing(network.size(), unobserved);
    chain.prior = PreparedQuery(network, classifier.classes, nothing, control).joint(nothing, control);
    for (std::size_t at = 0; at < blocks.size(); ++at) {
        const std::vector<int> next = at + 1 < blocks.size() ? blocks[at + 1].splitters : std::vector<int>();
        chain.tables.emplace_back(network, blocks[at].splitters, variablesOf(classifier, blocks[at]), next, control);
    }
    chain.blocks = std::move(blocks);
    return chain;
}

} // namespace oddscope
