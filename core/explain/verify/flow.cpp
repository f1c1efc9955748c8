#include "core/explain/verify/flow.h"

#include "core/explain/verify/regions.h"
#include "core/network/graph.h"

namespace oddscope {
namespace {

constexpr double mostJointStates = 1 << 18;
constexpr double mostCarriedNumbers = 1 << 24;

/// From one joint state of the variables carried above a feature to one of those carried below it.
struct Move {
    std::uint32_t from;
    std::uint32_t to;
    double probability;
};

struct Crossing {
    std::vector<std::vector<Move>> moves; ///< by the feature's state
    std::size_t statesBelow = 1;
};

/// Brings in each feature's ancestors as late as it can, and lets go of a variable once nothing is waiting for it.
class Frontier {
public:
    Frontier(const Network& network, const std::vector<int>& features)
        : network_(network), brought_(network.size()), waiting_(network.size()) {
        const VariableSet needed = ancestorsOf(network, features);
        for (int variable = 0; variable < network.size(); ++variable) {
            for (const int parent : network[variable].parents) {
                waiting_[parent] += needed[variable] ? 1 : 0;
            }
        }
        for (const int feature : features) {
            ++waiting_[feature];
        }
    }

    std::optional<Crossing> cross(int feature) {
        const std::vector<int> above = carried_;
        const std::vector<int> added = bringAncestors(feature);
        --waiting_[feature];
        std::vector<int> scope = above;
        scope.insert(scope.end(), added.begin(), added.end());
        const double size = jointStateCount(network_, scope);
        if (size > mostJointStates) {
            return std::nullopt;
        }
        carried_ = scope;
        std::erase_if(carried_, [&](int variable) { return waiting_[variable] == 0; });

        Crossing crossing;
        crossing.moves.resize(network_[feature].stateCount());
        crossing.statesBelow = static_cast<std::size_t>(jointStateCount(network_, carried_));
        std::vector<int> states(network_.size());
        for (std::size_t index = 0; index < static_cast<std::size_t>(size); ++index) {
            const std::vector<int> joint = jointStates(network_, scope, index);
            for (std::size_t at = 0; at < scope.size(); ++at) {
                states[scope[at]] = joint[at];
            }
            double probability = 1;
            for (const int variable : added) {
                const Variable& own = network_[variable];
                probability *= own.row(jointIndex(network_, own.parents, states))[states[variable]];
            }
            if (probability > 0) {
                crossing.moves[states[feature]].push_back(
                    {static_cast<std::uint32_t>(jointIndex(network_, above, states)),
                     static_cast<std::uint32_t>(jointIndex(network_, carried_, states)), probability});
            }
        }
        return crossing;
    }

private:
    std::vector<int> bringAncestors(int feature) {
        const VariableSet ancestors = ancestorsOf(network_, std::span(&feature, 1));
        std::vector<int> added;
        for (int variable = 0; variable < network_.size(); ++variable) {
            if (ancestors[variable] && !brought_[variable]) {
                brought_[variable] = true;
                added.push_back(variable);
                for (const int parent : network_[variable].parents) {
                    --waiting_[parent];
                }
            }
        }
        return added;
    }

    const Network& network_;
    VariableSet brought_;
    std::vector<int> waiting_; ///< children still to come, and one more for a feature still to come
    std::vector<int> carried_;
};

/// The nodes that paths are at, each with P(the features above, the carried variables).
struct Front {
    std::vector<Node> nodes;
    std::size_t stride = 1;
    std::vector<double> masses;
};

} // namespace

std::optional<std::vector<double>> flowToSinks(const Network& network, const Classifier& classifier,
                                               const Diagram& diagram, double mostOperations, const Control& control) {
    Frontier frontier(network, testedVariables(classifier, diagram));
    Front front{{diagram.root()}, 1, {1.0}};
    std::vector<int> placeOf(diagram.size(), -1);
    for (const int feature : testedFeatures(diagram)) {
        control.check();
        const auto crossing = frontier.cross(classifier.features[feature]);
        if (!crossing) {
            return std::nullopt;
        }
        const int level = diagram.levelOfFeature(feature);
        Front next{{}, crossing->statesBelow, {}};
        for (int state = 0; state < diagram.stateCount(feature); ++state) {
            mostOperations -= static_cast<double>(front.nodes.size() * (crossing->moves[state].size() + 1));
            for (const Node node : front.nodes) {
                if (const Node child = follow(diagram, node, level, state); placeOf[child] < 0) {
                    placeOf[child] = static_cast<int>(next.nodes.size());
                    next.nodes.push_back(child);
                }
            }
        }
        if (mostOperations < 0 || static_cast<double>(next.nodes.size() * next.stride) > mostCarriedNumbers) {
            return std::nullopt;
        }
        control.requireMemory(static_cast<double>(next.nodes.size() * next.stride * sizeof(double)));
        next.masses.resize(next.nodes.size() * next.stride);
        for (std::size_t place = 0; place < front.nodes.size(); ++place) {
            const double* from = &front.masses[place * front.stride];
            for (int state = 0; state < diagram.stateCount(feature); ++state) {
                double* to = &next.masses[placeOf[follow(diagram, front.nodes[place], level, state)] * next.stride];
                for (const Move& move : crossing->moves[state]) {
                    to[move.to] += from[move.from] * move.probability;
                }
            }
        }
        for (const Node node : next.nodes) {
            placeOf[node] = -1;
        }
        front = std::move(next);
    }
    // Nothing is carried past the last feature, so each sink has one number.
    std::vector<double> reached(diagram.sinkCount());
    for (std::size_t place = 0; place < front.nodes.size(); ++place) {
        reached[front.nodes[place]] = front.masses[place];
    }
    return reached;
}

} // namespace oddscope
