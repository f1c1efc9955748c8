#include "core/search/change_list.h"

#include "core/explain/feature_sets.h"

namespace oddscope::search {
namespace {

std::optional<ChangeList::Change> bestOf(const ChangeSearch& search) {
    return search.best() ? std::optional(ChangeList::Change{*search.best(), search.most()}) : std::nullopt;
}

ChangeList::Solver solverBySearch(Adversary& adversary, ChangeProblem problem, double budget) {
    problem.region.budget = std::min(problem.region.budget, budget);
    return [&adversary, problem](const ChangeList::Cell& cell, double least, Effort& effort) {
        ChangeProblem part = problem;
        for (const int feature : cell.made) {
            part.region.costs(feature)[part.home[feature]] = Region::barred;
        }
        for (const int feature : cell.forbidden) {
            part.region.narrow(feature, part.home[feature]);
        }
        ChangeSearch search(adversary, std::move(part), least);
        search.advance(effort);
        return bestOf(search);
    };
}

} // namespace

ChangeList::ChangeList(Instance home, std::optional<Change> first, Solver solver)
    : home_(std::move(home)), solver_(std::move(solver)) {
    if (first) {
        cells_.emplace(Rank(first->cost, false), Entry{{}, std::move(first->reached)});
        splitFirst();
    }
}

ChangeList::ChangeList(Adversary& adversary, const ChangeSearch& first, bool onlyCheapest)
    : ChangeList(first.problem().home, bestOf(first),
                 solverBySearch(adversary, first.problem(), onlyCheapest ? first.most() : HUGE_VAL)) {}

void ChangeList::solveFirst(Effort& effort) {
    std::optional<Change> change = solver_(cells_.begin()->second, cells_.begin()->first.first, effort);
    auto solved = cells_.extract(cells_.begin());
    if (change) {
        solved.key() = {change->cost, false};
        solved.mapped().cheapest = std::move(change->reached);
        cells_.insert(std::move(solved));
    }
}

// The cheapest change of a cell is minimal unless it holds one that was listed before.
void ChangeList::splitFirst() {
    auto first = cells_.extract(cells_.begin());
    Entry& cell = first.mapped();
    FeatureSet changed = changedFeatures(home_, cell.cheapest->instance);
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
            Entry part{{cell.made, cell.forbidden}};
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
        constexpr double costOfComparing = 20;
        effort.spend(costOfComparing * static_cast<double>(sets_.size()));
        cells_.begin()->second.cheapest ? splitFirst() : solveFirst(effort);
    }
}

} // namespace oddscope::search
