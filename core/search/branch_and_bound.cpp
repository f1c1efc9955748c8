#include "core/search/branch_and_bound.h"

namespace oddscope::search {
namespace {

/// Below the top, so many of the most promising features are tried before one is chosen.
constexpr std::size_t candidatesAtDepth = 2;
constexpr std::size_t partsPerWorker = 8;
/// Keeps a state that changes nothing from hiding what the others do.
constexpr double leastDrop = 1e-4;

} // namespace

// It also bars the states that it has ruled out.
BranchAndBound::Split BranchAndBound::splitOn(Walker& walker, Region& region, double margin, int feature) {
    const std::span<double> costs = region.costs(feature);
    std::vector<double> allowed(costs.begin(), costs.end());
    Split split{feature};
    double smallest = HUGE_VAL;
    double largest = 0;
    for (int state = 0; state < std::ssize(costs); ++state) {
        if (allowed[state] == Region::barred) {
            continue;
        }
        costs[state] = allowed[state];
        region.narrow(feature, state);
        const double below = walker.bound.margin(way_, region, effort_);
        const double drop = std::max(std::min(margin - below, 2 * margin), leastDrop * std::min(margin, 1.0));
        smallest = std::min(smallest, drop);
        largest = std::max(largest, drop);
        if (below > 0) {
            split.branches.push_back({state, below});
        } else {
            allowed[state] = Region::barred;
        }
    }
    std::ranges::copy(allowed, costs.begin());
    walker.promise[feature] = smallest * largest;
    std::ranges::stable_sort(split.branches, std::greater(), &Branch::margin);
    return split;
}

BranchAndBound::Split BranchAndBound::choose(Walker& walker, Region& region, double margin, std::size_t candidates) {
    std::vector<int> open;
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        if (region.choices(feature) > 1) {
            open.push_back(feature);
        }
    }
    std::ranges::stable_sort(open, std::greater(), [&](int feature) { return walker.promise[feature]; });
    open.resize(std::min(open.size(), candidates));
    Split best;
    for (const int feature : open) {
        Split split = splitOn(walker, region, margin, feature);
        if (split.branches.empty() || (split.branches.size() == 1 && candidates == candidatesAtDepth)) {
            return split;
        }
        if (best.feature < 0 || walker.promise[feature] > walker.promise[best.feature]) {
            best = std::move(split);
        }
    }
    return best;
}

void BranchAndBound::judge(const Region& region) {
    Instance instance = region.nearest({});
    if (!region.affords(region.costOf(instance))) {
        return;
    }
    if (const int decision = scorer_.scores(instance, effort_).decision; goal_.accepts(decision)) {
        const std::scoped_lock lock(mutex_);
        found_ = {std::move(instance), decision};
        done_ = true;
    }
}

void BranchAndBound::descend(Walker& walker, Region& region, double margin) {
    const Split split = choose(walker, region, margin, candidatesAtDepth);
    if (split.feature < 0) {
        judge(region);
    }
    for (auto branch = split.branches.begin(); branch != split.branches.end() && !done_; ++branch) {
        effort_.control().requireMemory(static_cast<double>(region.costs().size() * sizeof(double)));
        Region part = region;
        part.narrow(split.feature, branch->state);
        descend(walker, part, branch->margin);
    }
}

std::optional<DecidedInstance> BranchAndBound::run(Region region, const Instance& near, const Bounds& bounds,
                                                   Workers& workers) {
    const Instance inside = region.nearest(near);
    const Instance cheapest = region.nearest({});
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        if (const auto costs = region.costs(feature); !model_.matters(feature)) {
            region.narrow(feature,
                          costs[inside[feature]] == costs[cheapest[feature]] ? inside[feature] : cheapest[feature]);
        }
    }
    Walker first{bounds(0), std::vector<double>(model_.featureCount())};
    std::vector<Part> parts;
    if (const double margin = first.bound.margin(way_, region, effort_); margin > 0) {
        parts.push_back({std::move(region), margin});
    }
    // The top is split on one thread, which ends most searches. It tries every feature, and so learns their promise.
    for (std::size_t candidates = SIZE_MAX; !parts.empty() && !done_ && parts.size() < partsPerWorker * workers.count();
         candidates = candidatesAtDepth) {
        Part part = std::move(parts.back());
        parts.pop_back();
        const Split split = choose(first, part.region, part.margin, candidates);
        if (split.feature < 0) {
            judge(part.region);
        }
        for (const Branch& branch : split.branches) {
            parts.emplace_back(Part{part.region, branch.margin}).region.narrow(split.feature, branch.state);
        }
        std::ranges::stable_sort(parts, {}, &Part::margin);
    }
    std::ranges::reverse(parts);
    if (!parts.empty() && !done_) {
        workers.run(parts.size(), [&](std::size_t at, int worker) {
            Walker walker{bounds(worker), first.promise};
            try {
                if (!done_) {
                    descend(walker, parts[at].region, parts[at].margin);
                }
            } catch (const Effort::UsedUp&) {
                if (!done_) {
                    throw;
                }
            }
        });
    }
    return found_;
}

} // namespace oddscope::search
