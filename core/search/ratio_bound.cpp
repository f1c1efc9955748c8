#include "core/search/ratio_bound.h"

#include <functional>

namespace oddscope::search {
namespace {

// In nanoseconds.
constexpr double costOfRatioNode = 40;
constexpr double costOfRatio = 0.9;

/// What all layers of one thread may hold together: 200 MB.
constexpr std::size_t mostLayerEntries = 25'000'000;

double asBound(double ratio, bool numeratorIsZero) {
    return numeratorIsZero ? 0 : std::max(ratio, leastRatio);
}

/// A part's table of `width` rows, with a column for each of the product's. A part as wide as that has them already.
RatioProduct::Part widened(const double* table, std::size_t width, const std::vector<int>& places,
                           std::vector<double>& room) {
    if (width == places.size()) {
        return {table, places.data()};
    }
    room.resize(std::max(room.size(), width * places.size()));
    double* out = room.data();
    for (const double* row = table; row < table + width * width; row += width) {
        for (const int place : places) {
            *out++ = row[place];
        }
    }
    return {room.data(), places.data()};
}

} // namespace

int RatioBound::mostUnits() const {
    constexpr int mostWorthwhile = 12;
    return std::clamp(static_cast<int>(mostLayerEntries / 2.0 / tree_.entries()) - 1, 1, mostWorthwhile);
}

RatioBound::Layer& RatioBound::layerOf(int challenger, int holder) {
    std::size_t entries = 0;
    for (auto kept = layers_.begin(); kept != layers_.end();) {
        const bool needed = kept->first == std::pair(challenger, holder) || kept->first == std::pair(holder, holder);
        entries += kept->second.entries;
        kept = entries > mostLayerEntries && !needed ? layers_.erase(kept) : std::next(kept);
    }
    return layers_.try_emplace({challenger, holder}, tree_).first->second;
}

std::vector<double> RatioBound::leads(int challenger, int holder, const Prices& prices, Effort& effort) {
    if (zeros_.rulesOut(challenger, prices)) {
        return {logOfZero};
    }
    Layer& own = layerOf(challenger, holder);
    Layer& holders = layers_.try_emplace({holder, holder}, tree_).first->second;
    update({holders, holders, holder, holder}, prices, effort);
    if (challenger != holder) {
        update({own, holders, challenger, holder}, prices, effort);
    }
    std::vector<double> byLevel = own.tables.back();
    for (double& ratio : byLevel) {
        ratio = std::log(ratio);
    }
    return byLevel;
}

void RatioBound::update(const Work& work, const Prices& prices, Effort& effort) {
    Layer& own = work.own;
    own.reprice(tree_, prices);
    constexpr double costPerCheck = 2e4;
    double cost = 2.0 * static_cast<double>(own.stale.size());
    for (int node = 0; node < std::ssize(own.stale); ++node) {
        const ProductTree::Node& at = tree_.nodes()[node];
        if (own.stale[node] == 0 || (&own != &work.holders && !at.dependsOnClass)) {
            own.stale[node] = 0;
            continue;
        }
        const std::size_t tables = static_cast<std::size_t>(own.levels[node]) * at.shownStates;
        if (const std::size_t entries = tables * at.hiddenStates * at.hiddenStates; entries > own.tables[node].size()) {
            effort.control().requireMemory(static_cast<double>(entries * sizeof(double)));
            own.entries += entries - own.tables[node].size();
        }
        own.tables[node].resize(tables * at.hiddenStates * at.hiddenStates);
        const int splits = at.isLeaf() ? 1 : std::min(own.levels[at.left.node], own.levels[at.right.node]);
        for (int level = 0; level < (at.isLeaf() ? 1 : own.levels[node]); ++level) {
            cost +=
                costOfRatioNode + costOfRatio * at.productEntries() * (splits + (at.removedHiddenStates > 1 ? 1 : 0));
            if (cost > costPerCheck) {
                effort.spend(std::exchange(cost, 0));
            }
            for (int entry = 0; entry < at.shownStates && !at.isLeaf(); ++entry) {
                multiply(work, node, level, entry);
                if (at.removedHiddenStates > 1) {
                    sumOut(work, node, static_cast<std::size_t>(level) * at.shownStates + entry);
                }
            }
        }
        if (at.isLeaf()) {
            fillLeaf(work, node);
        }
        own.stale[node] = 0;
    }
    effort.spend(cost);
}

void RatioBound::fillLeaf(const Work& work, int node) const {
    const ProductTree::Node& leaf = tree_.nodes()[node];
    const ScoreModel& model = tree_.model();
    double* out = work.own.tables[node].data();
    if (leaf.feature >= 0) {
        const std::span prices(&work.own.prices.bySlot[model.slot(leaf.feature)], leaf.shownStates);
        for (int level = 0; level < work.own.levels[node]; ++level) {
            for (const int price : prices) {
                *out++ = price != Prices::barred && price <= level ? 1 : 0;
            }
        }
        return;
    }
    if (leaf.factor < 0) {
        *out = 1;
        return;
    }
    const ScoreModel::Factor& factor = model.factors()[leaf.factor];
    const std::vector<int> hidden = offsetsWithin(model.network(), leaf.hidden, factor.scope);
    std::vector<double> inverses(hidden.size());
    for (const int start : offsetsWithin(model.network(), leaf.features, factor.scope)) {
        const double* above = factor.logsFor(work.challenger) + start;
        const double* below = factor.logsFor(work.holder) + start;
        if (hidden.size() == 1) { // these may be sums that no double could hold but as logarithms
            *out++ = asBound(std::exp(*above - *below), *above == logOfZero);
            continue;
        }
        std::ranges::transform(hidden, inverses.begin(), [&](int offset) { return std::exp(-below[offset]); });
        for (const int offset : hidden) {
            const double numerator = std::exp(above[offset]);
            for (const double inverse : inverses) {
                *out++ = asBound(numerator * inverse, above[offset] == logOfZero);
            }
        }
    }
}

// A product with nothing to sum out goes straight into the node's table.
void RatioBound::multiply(const Work& work, int node, int level, int entry) {
    const ProductTree::Node& at = tree_.nodes()[node];
    const std::size_t rest = at.hiddenStates;
    const std::size_t states = at.removedHiddenStates;
    const std::size_t size = states * states * rest * rest;
    planes_.resize(std::max(planes_.size(), states > 1 ? size : 0));
    double* const out = states > 1
                            ? planes_.data()
                            : &work.own.tables[node][(static_cast<std::size_t>(level) * at.shownStates + entry) * size];
    bool begun = false;
    const auto tableOf = [&](const ProductTree::Part& part, int spent, int joint) {
        const ProductTree::Node& source = tree_.nodes()[part.node];
        const std::size_t table = static_cast<std::size_t>(spent) * source.shownStates + part.shown[joint];
        return (source.dependsOnClass ? work.own : work.holders).tables[part.node].data() +
               table * source.hiddenStates * source.hiddenStates;
    };
    const std::size_t leftWidth = tree_.nodes()[at.left.node].hiddenStates;
    const std::size_t rightWidth = tree_.nodes()[at.right.node].hiddenStates;
    const int most = std::min(level, work.own.levels[at.left.node] - 1);
    for (int joint = entry; joint < at.shownStates * at.removedFeatureStates; joint += at.shownStates) {
        for (int spent = std::max(0, level - work.own.levels[at.right.node] + 1); spent <= most; ++spent) {
            const double* left = tableOf(at.left, spent, joint);
            const double* right = tableOf(at.right, level - spent, joint);
            if ((leftWidth == 1 && *left == 0) || (rightWidth == 1 && *right == 0)) {
                continue;
            }
            kernels_.multiply({widened(left, leftWidth, at.left.hidden, widenedLeft_),
                               widened(right, rightWidth, at.right.hidden, widenedRight_), out, states, rest},
                              std::exchange(begun, true));
        }
    }
    if (!begun) {
        std::fill_n(out, size, 0);
    }
}

// The states join state 0 one after another, in the numerator and the denominator at once.
void RatioBound::sumOut(const Work& work, int node, std::size_t table) {
    const ProductTree::Node& at = tree_.nodes()[node];
    const std::size_t rest = at.hiddenStates;
    const std::size_t states = at.removedHiddenStates;
    const std::size_t size = rest * rest;
    const auto plane = [&](std::size_t above, std::size_t below) { return &planes_[(above * states + below) * size]; };
    std::vector<double>& spreads = work.holders.spreads[node];
    const std::size_t first = table * (states - 1) * 2 * rest;
    spreads.resize(std::max(spreads.size(), first + (states - 1) * 2 * rest));
    for (std::size_t next = 1; next < states; ++next) {
        double* low = &spreads[first + (next - 1) * 2 * rest];
        double* high = low + rest;
        for (std::size_t column = 0; column < rest && &work.own == &work.holders; ++column) {
            low[column] = std::clamp(1 / plane(0, next)[column * (rest + 1)], leastRatio, 1 / leastRatio);
            high[column] = std::clamp(plane(next, 0)[column * (rest + 1)], leastRatio, 1 / leastRatio);
        }
        kernels_.sumOverSum(plane(0, 0), plane(0, next), plane(next, 0), plane(next, next), low, high, rest);
        for (std::size_t later = next + 1; later < states; ++later) {
            std::transform(plane(0, later), plane(0, later) + size, plane(next, later), plane(0, later), std::plus());
            kernels_.oneOverSum(plane(later, 0), plane(later, next), low, high, rest);
        }
    }
    std::copy_n(planes_.data(), size, &work.own.tables[node][table * size]);
}

} // namespace oddscope::search
