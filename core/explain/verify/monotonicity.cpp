#include "core/explain/verify/monotonicity.h"

#include "core/diagram/apply.h"
#include "core/diagram/counting.h"
#include "core/diagram/pair_memo.h"
#include "core/explain/verify/regions.h"

#include <algorithm>

namespace oddscope {
namespace {

/// Gives each instance y the highest decision of any possible x that the links allow before it. With every link free
/// a search over pairs of nodes is quadratic, while this stays near the diagram's own size if that is nearly monotonic.
class Envelope {
public:
    Envelope(const Diagram& diagram, const Control& control)
        : diagram_(diagram), builder_(diagram.shape(), control), budget_(SIZE_MAX, control) {}

    Diagram build(const std::vector<Link>& links) {
        std::vector<Node> raised(diagram_.size());
        for (Node node = 0; node < diagram_.size(); ++node) {
            if (diagram_.isSink(node)) {
                raised[node] = node;
                continue;
            }
            std::vector<Node> children;
            for (const Node child : diagram_.children(node)) {
                children.push_back(raised[child]);
            }
            const Link link = links[diagram_.feature(node)];
            const std::size_t last = children.size() - 1;
            for (std::size_t step = 1; step <= last; ++step) {
                if (link == Link::Rising) {
                    children[step] = higher(children[step], children[step - 1]);
                } else if (link == Link::Falling) {
                    children[last - step] = higher(children[last - step], children[last - step + 1]);
                }
            }
            raised[node] = builder_.node(diagram_.level(node), children);
        }
        return builder_.finish(raised[diagram_.root()]);
    }

private:
    Node higher(Node first, Node second) {
        return combiner_.combine(first, second, [this](Node& a, Node& b) -> std::optional<Node> {
            const Node none = builder_.sink(impossible);
            if (a == b || a == none || b == none) {
                return a == none ? b : a;
            }
            if (a > b) {
                std::swap(a, b);
            }
            return builder_.isSink(b) ? std::optional(b) : std::nullopt;
        });
    }

    const Diagram& diagram_;
    DiagramBuilder builder_;
    WorkBudget budget_;
    Combiner<DiagramBuilder> combiner_{builder_, builder_, builder_, budget_};
};

/// A BreachFinder.
std::optional<InstancePair> findBreachIn(const Diagram& diagram, const std::vector<Link>& links,
                                         const Control& control) {
    const auto outranked = [](int own, int highest) { return own != impossible && highest > own ? 1 : 0; };
    const Diagram breaches = apply(diagram, Envelope(diagram, control).build(links), 2, outranked, control);
    const auto second = findInstance(breaches, [](int breach) { return breach == 1; });
    if (!second) {
        return std::nullopt;
    }
    Box before = fullBox(diagram);
    for (int feature = 0; feature < diagram.featureCount(); ++feature) {
        for (int state = 0; state < diagram.stateCount(feature); ++state) {
            before[feature][state] = allows(links[feature], state, (*second)[feature]);
        }
    }
    const int low = diagram.evaluate(*second);
    const Instance first = findInstance(confine(diagram, before, control), [&](int own) { return own > low; }).value();
    return tightened(diagram, {first, *second, diagram.evaluate(first), low});
}

/// Gives a direction to every link that is still `Same`, such that no breach is left. Each breach names the features
/// of which one must turn, so only those are branched on.
std::optional<std::vector<Link>> orient(std::vector<Link> links, const BreachFinder& findBreach) {
    std::vector<Link> guess = links;
    std::ranges::replace(guess, Link::Same, Link::Rising);
    const auto breach = findBreach(guess);
    if (!breach) {
        return guess;
    }
    for (const int feature : breach->differingFeatures()) {
        if (links[feature] == Link::Same) {
            links[feature] = Link::Falling;
            if (auto oriented = findBreach(links) ? std::nullopt : orient(links, findBreach)) {
                return oriented;
            }
            links[feature] = Link::Rising;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::vector<int>> featuresToReverse(const std::vector<FeatureEffect>& effects,
                                                  const BreachFinder& findBreach) {
    std::optional<std::vector<Link>> links(std::in_place);
    for (const FeatureEffect& effect : effects) {
        links->push_back(effect.lowers ? Link::Falling : effect.raises ? Link::Rising : Link::Same);
    }
    if (findBreach) {
        links = orient(*links, findBreach);
    }
    if (!links) {
        return std::nullopt;
    }
    std::vector<int> reversed;
    for (int feature = 0; feature < std::ssize(effects); ++feature) {
        if ((*links)[feature] == Link::Falling) {
            reversed.push_back(feature);
        }
    }
    return reversed;
}

Monotonicity checkMonotonicity(const Diagram& diagram, const std::vector<FeatureEffect>& effects,
                               const Control& control) {
    Monotonicity result;
    bool mixed = false;
    for (const FeatureEffect& effect : effects) {
        if (!result.counterexample) {
            result.counterexample = effect.lowers;
        }
        mixed = mixed || effect.kind() == Effect::Mixed;
    }
    if (mixed) {
        return result;
    }
    // Two possible instances may have only impossible ones between them, which single changes never cross.
    BreachFinder findBreach;
    if (!countOutcomes(diagram, control).impossible.isZero()) {
        findBreach = [&](const std::vector<Link>& links) { return findBreachIn(diagram, links, control); };
        if (!result.counterexample) {
            result.counterexample = findBreach(std::vector(effects.size(), Link::Rising));
        }
    }
    result.reversed = result.holds() ? std::vector<int>() : featuresToReverse(effects, findBreach);
    return result;
}

} // namespace oddscope
