#include "core/search/product_tree.h"

#include <set>

namespace oddscope::search {
namespace {

/// One product of this size takes some 20 ms, and nothing can cancel it meanwhile.
constexpr double mostProductEntries = 1 << 22;
constexpr double mostTreeEntries = 1 << 24;

template <typename Rank = std::identity>
Scope mergedScopes(const Scope& a, const Scope& b, Rank rank = {}) {
    Scope both;
    std::ranges::set_union(a, b, std::back_inserter(both), {}, rank, rank);
    return both;
}

} // namespace

std::optional<ProductTree> ProductTree::of(const ScoreModel& model, const Control& control) {
    for (const bool withConstraints : {true, false}) {
        try {
            return ProductTree(model, withConstraints, control);
        } catch (const TooWide&) {
            if (std::ranges::none_of(model.factors(), &ScoreModel::Factor::constraint)) {
                break;
            }
        }
    }
    return std::nullopt;
}

ProductTree::ProductTree(const ScoreModel& model, bool withConstraints, const Control& control)
    : model_(&model), hasConstraints_(withConstraints), nodes_(1), leaves_(model.featureCount(), -1) {
    const Network& network = model.network();
    std::vector<Scope> scopes;
    for (const ScoreModel::Factor& factor : model.factors()) {
        scopes.push_back(withConstraints || !factor.constraint ? factor.scope : Scope());
    }
    const auto order = findEliminationOrder(network, scopes, VariableSet(network.size()), control);
    if (!order) {
        throw TooWide();
    }
    turns_.resize(network.size());
    for (std::size_t turn = 0; turn < order->size(); ++turn) {
        turns_[(*order)[turn]] = turn;
    }
    nodes_.reserve(2 * (scopes.size() + order->size()) + 2);
    std::vector<std::vector<int>> buckets(order->size() + 1);
    const auto file = [&](int node) {
        std::size_t first = order->size();
        for (const Scope* scope : {&nodes_[node].features, &nodes_[node].hidden}) {
            for (const int variable : *scope) {
                first = std::min(first, turns_[variable]);
            }
        }
        buckets[first].push_back(node);
    };
    for (int factor = 0; factor < std::ssize(scopes); ++factor) {
        if (withConstraints || !model.factors()[factor].constraint) {
            file(addLeaf(scopes[factor], factor, -1));
        }
    }
    for (std::size_t turn = 0; turn < order->size(); ++turn) {
        const int variable = (*order)[turn];
        if (const int feature = model.featureOf(variable); feature >= 0) {
            leaves_[feature] = addLeaf({variable}, -1, feature);
            buckets[turn].push_back(leaves_[feature]);
        }
        file(multiplyAll(buckets[turn], variable));
        control.check();
    }
    multiplyAll(buckets.back(), -1);
}

// The smallest first, and among equals the oldest, which keeps the tree shallow.
int ProductTree::multiplyAll(const std::vector<int>& parts, int removed) {
    if (parts.size() <= 2) {
        return addProduct(parts.front(), parts.size() == 2 ? parts.back() : 0, removed);
    }
    const auto before = [this](int a, int b) {
        const double first = nodes_[a].entries();
        const double second = nodes_[b].entries();
        return std::tie(first, nodes_[a].hidden, nodes_[a].features, a) <
               std::tie(second, nodes_[b].hidden, nodes_[b].features, b);
    };
    std::set<int, decltype(before)> waiting(parts.begin(), parts.end(), before);
    while (true) {
        const int left = waiting.extract(waiting.begin()).value();
        const int right = waiting.extract(waiting.begin()).value();
        if (waiting.empty()) {
            return addProduct(left, right, removed);
        }
        waiting.insert(addProduct(left, right, -1));
    }
}

int ProductTree::addLeaf(const Scope& scope, int factor, int feature) {
    Node leaf{.factor = factor, .feature = feature};
    for (const int variable : scope) {
        (model_->featureOf(variable) >= 0 ? leaf.features : leaf.hidden).push_back(variable);
    }
    std::ranges::sort(leaf.hidden, {}, [this](int variable) { return turns_[variable]; });
    leaf.dependsOnClass = factor >= 0 && !model_->factors()[factor].layers.empty();
    return add(std::move(leaf));
}

int ProductTree::addProduct(int left, int right, int removed) {
    const Network& network = model_->network();
    Scope features = mergedScopes(nodes_[left].features, nodes_[right].features);
    Scope hidden =
        mergedScopes(nodes_[left].hidden, nodes_[right].hidden, [this](int variable) { return turns_[variable]; });
    if (jointStateCount(network, features) * std::pow(jointStateCount(network, hidden), 2) > mostProductEntries) {
        throw TooWide();
    }
    Node product{features, hidden};
    if (removed >= 0) {
        const bool isFeature = model_->featureOf(removed) >= 0;
        Scope& walked = isFeature ? features : hidden;
        const auto place = std::ranges::find(walked, removed);
        std::rotate(walked.begin(), place, place + 1);
        std::erase(isFeature ? product.features : product.hidden, removed);
        (isFeature ? product.removedFeatureStates : product.removedHiddenStates) = network[removed].stateCount();
    }
    for (const auto& [part, node] : {std::pair(&product.left, left), {&product.right, right}}) {
        part->node = node;
        part->shown = offsetsWithin(network, features, nodes_[node].features);
        if (model_->hasHiddenVariables()) {
            part->hidden = offsetsWithin(network, hidden, nodes_[node].hidden);
        }
        nodes_[node].parent = static_cast<int>(nodes_.size());
        product.dependsOnClass = product.dependsOnClass || nodes_[node].dependsOnClass;
    }
    return add(std::move(product));
}

int ProductTree::add(Node node) {
    node.shownStates = static_cast<int>(jointStateCount(model_->network(), node.features));
    node.hiddenStates = static_cast<int>(jointStateCount(model_->network(), node.hidden));
    entries_ += node.entries();
    if (entries_ > mostTreeEntries) {
        throw TooWide();
    }
    nodes_.push_back(std::move(node));
    return static_cast<int>(nodes_.size()) - 1;
}

TreeTables::TreeTables(const ProductTree& tree)
    : tables(tree.nodes().size()), levels(tree.nodes().size(), 1), stale(tree.nodes().size(), 1) {}

void TreeTables::reprice(const ProductTree& tree, const Prices& next) {
    const ScoreModel& model = tree.model();
    const bool afresh = prices.bySlot.empty() || prices.budget != next.budget;
    for (int feature = 0; feature < model.featureCount(); ++feature) {
        const std::span now(&next.bySlot[model.slot(feature)], model.stateCount(feature));
        int node = tree.leafOf(feature);
        if (node >= 0 && (afresh || !std::equal(now.begin(), now.end(), &prices.bySlot[model.slot(feature)]))) {
            levels[node] = 1 + std::clamp(std::ranges::max(now), 0, next.budget);
            for (; node >= 0 && stale[node] == 0; node = tree.nodes()[node].parent) {
                stale[node] = 1;
            }
        }
    }
    for (std::size_t node = 0; node < levels.size(); ++node) {
        if (stale[node] != 0 && !tree.nodes()[node].isLeaf()) {
            const ProductTree::Node& product = tree.nodes()[node];
            levels[node] = std::min(next.budget + 1, levels[product.left.node] + levels[product.right.node] - 1);
        }
    }
    prices = next;
}

} // namespace oddscope::search
