#include "core/search/change_list.h"

namespace oddscope::search {

ChangeList::ChangeList(Adversary& adversary, const ChangeSearch& first, bool onlyCheapest)
    : adversary_(adversary), problem_(first.problem()) {
    if (first.best()) {
        cells_.emplace(Rank(first.most(), false), Cell{.cheapest = first.best()});
    }
    if (onlyCheapest) {
        problem_.region.budget = first.most();
    }
}

void ChangeList::solveFirst(Effort& effort) {
    const auto& [rank, cell] = *cells_.begin();
    ChangeProblem part = problem_;
    for (const int feature : cell.made) {
        part.region.costs(feature)[part.home[feature]] = Region::barred;
    }
    for (const int feature : cell.forbidden) {
        part.region.narrow(feature, part.home[feature]);
    }
    ChangeSearch search(adversary_, std::move(part), rank.first);
    search.advance(effort);
    if (!search.isSettled()) {
        throw Effort::UsedUp();
    }
    auto solved = cells_.extract(cells_.begin());
    if (search.best()) {
        solved.key() = {search.most(), false};
        solved.mapped().cheapest = search.best();
        cells_.insert(std::move(solved));
    }
}

// The cheapest change of a cell is minimal unless it holds one that was listed before.
void ChangeList::splitFirst(Effort& effort) {
    effort.spend(20.0 * static_cast<double>(sets_.size()));
    auto first = cells_.extract(cells_.begin());
    Cell& cell = first.mapped();
    FeatureSet changed = problem_.changedIn(cell.cheapest->instance);
    const auto known =
        std::ranges::find_if(sets_, [&](const FeatureSet& set) { return std::ranges::includes(changed, set); });
    if (known != sets_.end()) {
        changed = *known;
    } else {
        sets_.push_back(changed);
        changes_.push_back(std::move(*cell.cheapest));
    }
    for (const int feature : changed) {
        if (std::ranges::count(cell.made, feature) == 0) {
            Cell part{cell.made, cell.forbidden};
            part.forbidden.push_back(feature);
            // Before its equals, so that one family of cells is worked through before the next.
            const Rank rank(first.key().first, true);
            cells_.emplace_hint(cells_.lower_bound(rank), rank, std::move(part));
            cell.made.push_back(feature);
        }
    }
}

void ChangeList::extend(std::size_t most, Effort& effort) {
    while (!cells_.empty() && sets_.size() < most) {
        cells_.begin()->second.cheapest ? splitFirst(effort) : solveFirst(effort);
    }
}

} // namespace oddscope::search
