#include "core/compile/blocks/block_order.h"

#include "core/network/graph.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

namespace oddscope {
namespace {

constexpr double mostSplitterStates = 64;
constexpr double mostSetSearchSteps = 1e8;

struct Split {
    std::vector<int> splitters;
    std::vector<int> before; ///< the variables that it leaves behind, among them the block's features
    int featureCount = 0;    ///< of those
};

/// Among the ancestors of the classes and features, d-separation is plain separation in the moral graph.
class BlockFinder {
public:
    BlockFinder(const Network& network, const Classifier& classifier, const Control& control)
        : network_(network), control_(control), neighbours_(network.size()), featureOf_(network.size(), -1),
          splitters_(classifier.classes), featuresLeft_(static_cast<int>(classifier.features.size())) {
        std::vector<int> roles = classifier.features;
        roles.insert(roles.end(), classifier.classes.begin(), classifier.classes.end());
        ahead_ = ancestorsOf(network, roles);
        for (int variable = 0; variable < network.size(); ++variable) {
            if (ahead_[variable]) {
                linkFamily(variable);
            }
        }
        for (std::vector<int>& others : neighbours_) {
            std::ranges::sort(others);
            others.erase(std::unique(others.begin(), others.end()), others.end());
        }
        for (int feature = 0; feature < featuresLeft_; ++feature) {
            featureOf_[classifier.features[feature]] = feature;
        }
    }

    /// Called with what is tried or taken, and with the best before it.
    std::function<void(OrderTrace::Act, const Split&, const Split&)> onStep;

    bool done() const { return featuresLeft_ == 0; }

    Block next(double mostInstances) {
        std::vector<int> candidates;
        double searchSteps = network_.size();
        for (int variable = 0; variable < network_.size(); ++variable) {
            if (ahead_[variable]) {
                searchSteps += static_cast<double>(neighbours_[variable].size());
                if (featureOf_[variable] < 0) {
                    candidates.push_back(variable);
                }
            }
        }
        Split best = splitAt(splitters_);
        tell(OrderTrace::Act::Begin, best, best);
        for (std::size_t size = 1; size <= candidates.size(); ++size) {
            searchSteps *= static_cast<double>(candidates.size() - size + 1) / static_cast<double>(size);
            const bool stuck = best.featureCount == featuresLeft_ && featuresLeft_ > 1;
            if (size > 1 && (searchSteps > mostSetSearchSteps || !(stuck || instancesOf(best) > mostInstances))) {
                break;
            }
            trySets({}, candidates, size, best);
        }
        tell(OrderTrace::Act::Take, best, best);
        return take(best);
    }

    std::vector<int> featuresOf(const Split& split) const {
        std::vector<int> features;
        for (const int variable : split.before) {
            if (featureOf_[variable] >= 0) {
                features.push_back(featureOf_[variable]);
            }
        }
        std::ranges::sort(features);
        return features;
    }

private:
    void tell(OrderTrace::Act act, const Split& split, const Split& best) const {
        if (onStep) {
            onStep(act, split, best);
        }
    }

    void linkFamily(int variable) {
        std::vector<int> family = network_[variable].parents;
        family.push_back(variable);
        for (const int member : family) {
            neighbours_[member].insert(neighbours_[member].end(), family.begin(), family.end());
        }
    }

    /// Among equal blocks, the splitter that lies furthest on leaves the smallest subclassifier.
    std::tuple<int, double, std::ptrdiff_t> costOf(const Split& split) const {
        return {split.featureCount, jointStateCount(network_, split.splitters), -std::ssize(split.before)};
    }

    void trySets(std::vector<int> chosen, std::span<const int> candidates, std::size_t size, Split& best) const {
        if (chosen.size() == size) {
            control_.check();
            Split split = splitAt(chosen);
            const bool better = costOf(split) < costOf(best);
            if (chosen != splitters_) {
                tell(better ? OrderTrace::Act::Prefer : OrderTrace::Act::Reject, split, best);
            }
            if (better) {
                best = std::move(split);
            }
            return;
        }
        for (std::size_t at = 0; at < candidates.size(); ++at) {
            chosen.push_back(candidates[at]);
            if (size == 1 || jointStateCount(network_, chosen) <= mostSplitterStates) {
                trySets(chosen, candidates.subspan(at + 1), size, best);
            }
            chosen.pop_back();
        }
    }

    /// The split by these variables that has the fewest features before it, though at least one.
    Split splitAt(const std::vector<int>& splitters) const {
        VariableSet open = ahead_;
        std::vector<int> sources = splitters_;
        for (const int splitter : splitters) {
            open[splitter] = false;
            // A subclassifier cuts the splitter from its parents, so no later feature may hang on those.
            sources.insert(sources.end(), network_[splitter].parents.begin(), network_[splitter].parents.end());
        }
        Split split = gather(sources, open);
        split.splitters = splitters;
        if (split.featureCount == 0) {
            const Split part = smallestPart(splitters, open);
            split.before.insert(split.before.end(), part.before.begin(), part.before.end());
            split.featureCount = part.featureCount;
        }
        return split;
    }

    /// Of the parts into which the open variables fall. Those that do not even touch a splitter are left for last.
    Split smallestPart(const std::vector<int>& splitters, VariableSet& open) const {
        Split smallest;
        const auto consider = [&](int variable) {
            Split part = gather(std::span(&variable, 1), open);
            if (part.featureCount > 0 && (smallest.featureCount == 0 || part.featureCount < smallest.featureCount)) {
                smallest = std::move(part);
            }
        };
        for (const int splitter : splitters) {
            std::ranges::for_each(neighbours_[splitter], consider);
        }
        if (smallest.featureCount == 0) {
            for (int variable = 0; variable < network_.size(); ++variable) {
                consider(variable);
            }
        }
        return smallest;
    }

    /// Closes and returns the open variables that `sources` are linked to.
    Split gather(std::span<const int> sources, VariableSet& open) const {
        Split part;
        const auto reach = [&](int variable) {
            if (open[variable]) {
                open[variable] = false;
                part.before.push_back(variable);
                part.featureCount += featureOf_[variable] >= 0 ? 1 : 0;
            }
        };
        std::ranges::for_each(sources, reach);
        for (std::size_t at = 0; at < part.before.size(); ++at) {
            std::ranges::for_each(neighbours_[part.before[at]], reach);
        }
        return part;
    }

    double instancesOf(const Split& split) const {
        double instances = 1;
        for (const int variable : split.before) {
            instances *= featureOf_[variable] >= 0 ? network_[variable].stateCount() : 1;
        }
        return instances;
    }

    Block take(const Split& split) {
        Block block{splitters_, featuresOf(split)};
        for (const int variable : split.before) {
            ahead_[variable] = false;
        }
        splitters_ = split.splitters;
        featuresLeft_ -= split.featureCount;
        return block;
    }

    const Network& network_;
    const Control& control_;
    std::vector<std::vector<int>> neighbours_;
    std::vector<int> featureOf_; ///< by variable; -1 for the others
    VariableSet ahead_;          ///< the variables of the present subclassifier, its splitters included
    std::vector<int> splitters_;
    int featuresLeft_;
};

} // namespace

BlockOrder findBlockOrder(const Network& network, const Classifier& classifier, const Control& control,
                          double mostInstances) {
    BlockOrder blocks;
    for (BlockFinder finder(network, classifier, control); !finder.done();) {
        blocks.push_back(finder.next(mostInstances));
    }
    return blocks;
}

OrderTrace traceBlockOrder(const Network& network, const Classifier& classifier, const Control& control,
                           std::size_t mostSteps) {
    OrderTrace trace;
    BlockFinder finder(network, classifier, control);
    finder.onStep = [&](OrderTrace::Act act, const Split& split, const Split& best) {
        trace.complete = trace.steps.size() < mostSteps;
        if (trace.complete) {
            trace.steps.push_back({act, trace.blocks.size(), split.splitters, finder.featuresOf(split),
                                   static_cast<std::size_t>(best.featureCount)});
        }
    };
    while (!finder.done()) {
        trace.blocks.push_back(finder.next(mostInstancesInBlock));
    }
    return trace;
}

std::vector<int> featureOrder(const BlockOrder& blocks) {
    std::vector<int> order;
    for (const Block& block : blocks) {
        order.insert(order.end(), block.features.begin(), block.features.end());
    }
    return order;
}

std::vector<int> blockOfEachFeature(const BlockOrder& blocks) {
    std::vector<int> blockOf(featureOrder(blocks).size());
    for (int block = 0; block < std::ssize(blocks); ++block) {
        for (const int feature : blocks[block].features) {
            blockOf[feature] = block;
        }
    }
    return blockOf;
}

bool keepsBlockOrder(const BlockOrder& blocks, const std::vector<int>& order) {
    const std::vector<int> blockOf = blockOfEachFeature(blocks);
    return std::ranges::is_sorted(order, {}, [&](int feature) { return blockOf[feature]; });
}

std::vector<int> variablesOf(const Classifier& classifier, const Block& block) {
    std::vector<int> variables;
    for (const int feature : block.features) {
        variables.push_back(classifier.features[feature]);
    }
    return variables;
}

bool hasIntervals(const Network& network, const Classifier& classifier, const Block& block) {
    return decisionCount(network, classifier) == 2 && jointStateCount(network, block.splitters) == 2;
}

double blockOrderWidth(const Network& network, const Classifier& classifier, const BlockOrder& blocks) {
    const auto bitsOf = [&](const std::vector<int>& variables) {
        double bits = 0;
        for (const int variable : variables) {
            bits += std::log2(network[variable].stateCount());
        }
        return bits;
    };
    double width = 0;
    double entering = 0; // log2 of the number of subclassifiers that the block may be compiled for
    double rest = bitsOf(classifier.features);
    for (const Block& block : blocks) {
        const double own = bitsOf(variablesOf(classifier, block));
        if (hasIntervals(network, classifier, block)) {
            entering = std::min(entering, rest);
        }
        entering += own;
        rest -= own;
        width = std::max(width, entering);
    }
    return width;
}

} // namespace oddscope
