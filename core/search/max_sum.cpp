#include "core/search/max_sum.h"

namespace oddscope::search {
namespace {

// In nanoseconds.
constexpr double costOfSumNode = 12;
constexpr double costOfSum = 1;

} // namespace

int MaxSum::mostUnits() const {
    constexpr double mostEntries = 1 << 26;
    return std::clamp(static_cast<int>(mostEntries / tree_.entries()), 1, std::max(64, tree_.model().featureCount()));
}

void MaxSum::fillLeaf(TreeTables& state, int node, int challenger, int holder) const {
    const ProductTree::Node& leaf = tree_.nodes()[node];
    double* out = state.tables[node].data();
    if (leaf.factor >= 0) {
        const ScoreModel::Factor& factor = tree_.model().factors()[leaf.factor];
        std::transform(factor.logsFor(challenger), factor.logsFor(challenger) + leaf.shownStates,
                       factor.logsFor(holder), out, leadOf);
    } else if (leaf.feature >= 0) {
        const std::span prices(&state.prices.bySlot[tree_.model().slot(leaf.feature)], leaf.shownStates);
        for (int level = 0; level < state.levels[node]; ++level) {
            for (const int price : prices) {
                *out++ = price != Prices::barred && price <= level ? 0 : logOfZero;
            }
        }
    } else {
        *out = 0;
    }
}

void MaxSum::multiply(TreeTables& state, int node) const {
    const ProductTree::Node& product = tree_.nodes()[node];
    const int left = product.left.node;
    const int right = product.right.node;
    const std::size_t leftStates = tree_.nodes()[left].shownStates;
    const std::size_t rightStates = tree_.nodes()[right].shownStates;
    const int states = product.shownStates;
    for (int level = 0; level < state.levels[node]; ++level) {
        const int fewest = std::max(0, level - state.levels[right] + 1);
        const int most = std::min(level, state.levels[left] - 1);
        for (int entry = 0; entry < states; ++entry) {
            double best = logOfZero;
            for (int joint = entry; joint < states * product.removedFeatureStates; joint += states) {
                const double* a = state.tables[left].data() + product.left.shown[joint];
                const double* b = state.tables[right].data() + product.right.shown[joint];
                for (int spent = fewest; spent <= most; ++spent) {
                    best = std::max(best, a[spent * leftStates] + b[(level - spent) * rightStates]);
                }
            }
            state.tables[node][static_cast<std::size_t>(level) * states + entry] = best;
        }
    }
}

TreeTables& MaxSum::update(int challenger, int holder, const Prices& prices, Effort& effort) {
    constexpr double mostKeptEntries = 1 << 23;
    if (static_cast<double>(byDuel_.size()) * tree_.entries() > mostKeptEntries &&
        !byDuel_.contains({challenger, holder})) {
        byDuel_.erase(std::prev(byDuel_.end()));
    }
    TreeTables& state = byDuel_.try_emplace({challenger, holder}, tree_).first->second;
    state.reprice(tree_, prices);
    constexpr double costPerCheck = 1e5;
    double cost = 2.0 * static_cast<double>(state.stale.size());
    for (int node = 0; node < std::ssize(state.stale); ++node) {
        if (state.stale[node] == 0) {
            continue;
        }
        const ProductTree::Node& at = tree_.nodes()[node];
        const int splits = at.isLeaf() ? 1 : std::min(state.levels[at.left.node], state.levels[at.right.node]);
        cost += costOfSumNode + costOfSum * at.productEntries() * state.levels[node] * splits;
        if (cost > costPerCheck) {
            effort.spend(std::exchange(cost, 0));
        }
        state.tables[node].resize(static_cast<std::size_t>(state.levels[node]) * at.shownStates);
        at.isLeaf() ? fillLeaf(state, node, challenger, holder) : multiply(state, node);
        state.stale[node] = 0;
    }
    effort.spend(cost);
    return state;
}

std::vector<double> MaxSum::leads(int challenger, int holder, const Prices& prices, Effort& effort) {
    return update(challenger, holder, prices, effort).tables.back();
}

Instance MaxSum::best(const Duel& duel, const Prices& prices, Instance near, Effort& effort) {
    const TreeTables& state = update(duel.challengers.front(), duel.holders.front(), prices, effort);
    effort.spend(costOfSumNode * static_cast<double>(state.stale.size()));
    struct Choice {
        int level = 0;
        int entry = 0;
    };
    std::vector<Choice> chosen(tree_.nodes().size());
    chosen.back().level = state.levels.back() - 1;
    const auto valueAt = [&](const ProductTree::Part& part, int level, int joint) {
        return state.tables[part.node][level * tree_.nodes()[part.node].shownStates + part.shown[joint]];
    };
    for (std::size_t node = chosen.size(); node-- > 0;) {
        const ProductTree::Node& at = tree_.nodes()[node];
        const auto [level, entry] = chosen[node];
        if (at.feature >= 0) {
            near[at.feature] = entry;
        }
        double greatest = logOfZero;
        for (int removed = 0; removed < at.removedFeatureStates && !at.isLeaf(); ++removed) {
            const int joint = removed * at.shownStates + entry;
            const int most = std::min(level, state.levels[at.left.node] - 1);
            for (int spent = std::max(0, level - state.levels[at.right.node] + 1); spent <= most; ++spent) {
                if (const double sum = valueAt(at.left, spent, joint) + valueAt(at.right, level - spent, joint);
                    sum > greatest) {
                    greatest = sum;
                    chosen[at.left.node] = {spent, at.left.shown[joint]};
                    chosen[at.right.node] = {level - spent, at.right.shown[joint]};
                }
            }
        }
    }
    return near;
}

} // namespace oddscope::search
