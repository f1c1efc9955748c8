#include "core/search/verify/pair_finder.h"

#include "core/search/verify/pair_climb.h"

#include <numeric>

namespace oddscope::search {
namespace {

/// In nanoseconds. A proof that is cut short starts again, so the turns grow.
constexpr double firstPairTurn = 5e4;
constexpr double growthOfPairTurns = 4;

} // namespace

PairFinder::PairFinder(Adversary& adversary)
    : adversary_(adversary), model_(adversary.model()), shift_(model_),
      sampler_(model_.network(), model_.classifier()) {
    for (int from = 0; from < model_.rule().decisionCount(); ++from) {
        goals_.emplace_back(model_.rule(), sameAs(from));
        for (int to = 0; to < from; ++to) {
            if (!goals_[from].ways.empty() && !goals_[to].ways.empty()) {
                drops_.push_back({from, to});
            }
        }
    }
}

Instance PairFinder::nextStart(Effort& effort) {
    effort.spend(costOfDrawnVariable * model_.network().size());
    Instance drawn = sampler_.draw(random_);
    if (borderCases_.empty() || random_.chance(0.2)) {
        return drawn;
    }
    Instance start = borderCases_[random_.below(static_cast<int>(borderCases_.size()))];
    for (int shaken = random_.below(4); shaken > 0; --shaken) {
        const int feature = random_.below(model_.featureCount());
        start[feature] = random_.below(model_.stateCount(feature));
    }
    return start;
}

std::optional<InstancePair> PairFinder::climbOnce(const std::vector<Link>& links, std::span<const Drop> drops,
                                                  Effort& effort) {
    const Instance start = nextStart(effort);
    Drop drop = drops[random_.below(static_cast<int>(drops.size()))];
    if (drops.size() > 1 && random_.chance(0.7)) { // the two decisions that are nearest
        const std::vector<double> logs = adversary_.scorer().scores(start, effort).logs;
        drop = std::ranges::max(drops, {}, [&](const Drop& each) { return std::min(logs[each.from], logs[each.to]); });
    }
    return PairClimb(model_, adversary_.scorer(), links, goals_[drop.from].ways.front(), goals_[drop.to].ways.front(),
                     effort)
        .run(start);
}

void PairFinder::weighFeatures(Effort& effort) {
    const Duel* const duel = &goals_[drops_.front().from].ways.front().front();
    const std::vector<double> margins =
        adversary_.scorer().marginsAfterOneChange(sampler_.draw(random_), std::span(&duel, 1), effort).front();
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        const auto [least, most] =
            std::ranges::minmax(std::span(&margins[model_.slot(feature)], model_.stateCount(feature)));
        weights_.push_back(least == most ? 0 : most - least);
    }
}

// First the features that may differ, then those that share a factor with them, and then the heaviest.
std::vector<int> PairFinder::branchingOrder(const std::vector<Link>& links, Effort& effort) {
    constexpr double costOfSorting = 60;
    if (weights_.empty()) {
        weighFeatures(effort);
    }
    effort.spend(costOfSorting * model_.featureCount());
    std::vector<int> nearness(links.size());
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        if (links[feature] == Link::Same) {
            continue;
        }
        nearness[feature] = 2;
        for (const int factor : shift_.factorsOf(feature)) {
            for (const int variable : model_.factors()[factor].scope) {
                if (const int neighbour = model_.featureOf(variable); neighbour >= 0) {
                    nearness[neighbour] = std::max(nearness[neighbour], 1);
                }
            }
        }
    }
    std::vector<int> order(links.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [this](int feature) { return !model_.matters(feature); });
    std::ranges::stable_sort(order, std::greater(),
                             [&](int feature) { return std::pair(nearness[feature], weights_[feature]); });
    return order;
}

void PairFinder::dropUnreachable(const PairRegion& region, std::vector<Drop>& drops, Effort& effort) {
    constexpr double costOfSlot = 15;
    effort.spend(costOfSlot * model_.slotCount());
    for (const auto& [partial, end] : {std::pair(&region.first, &Drop::from), std::pair(&region.second, &Drop::to)}) {
        const Region side(model_, *partial);
        for (int decision = 0; decision < std::ssize(goals_); ++decision) {
            const auto endsHere = [&, end = end](const Drop& drop) { return drop.*end == decision; };
            if (std::ranges::any_of(drops, endsHere) && adversary_.rulesOut(side, goals_[decision], effort)) {
                std::erase_if(drops, endsHere);
            }
        }
    }
}

std::optional<InstancePair> PairFinder::descend(PairRegion& region, std::span<const int> order, std::vector<Drop> drops,
                                                Effort& effort) {
    if (order.empty()) {
        InstancePair pair{region.first, region.second};
        std::ranges::replace(pair.first, unobserved, 0);
        std::ranges::replace(pair.second, unobserved, 0);
        pair.firstDecision = adversary_.scorer().scores(pair.first, effort).decision;
        pair.secondDecision = adversary_.scorer().scores(pair.second, effort).decision;
        return isDrop(pair.firstDecision, pair.secondDecision) ? std::optional(std::move(pair)) : std::nullopt;
    }
    const int feature = order.front();
    std::optional<InstancePair> found;
    for (int first = 0; first < model_.stateCount(feature) && !found; ++first) {
        for (int second = 0; second < model_.stateCount(feature) && !found; ++second) {
            if (!allows(region.links[feature], first, second)) {
                continue;
            }
            region.first[feature] = first;
            region.second[feature] = second;
            std::vector<Drop> open = drops;
            shift_.sift(region, open, effort);
            if (!open.empty() && order.size() > 1) {
                dropUnreachable(region, open, effort);
            }
            if (!open.empty()) {
                found = descend(region, order.subspan(1), std::move(open), effort);
            }
        }
    }
    region.first[feature] = region.second[feature] = unobserved;
    return found;
}

std::optional<InstancePair> PairFinder::branchAndBound(const std::vector<Link>& links, Effort& effort) {
    PairRegion region(links);
    return drops_.empty() ? std::nullopt : descend(region, branchingOrder(links, effort), drops_, effort);
}

InstancePair PairFinder::tightened(InstancePair pair, Effort& effort) const {
    const std::vector<int> differing = pair.differingFeatures();
    for (std::size_t at = 0; at < differing.size() && differing.size() > 1; ++at) {
        Instance closer = pair.second;
        closer[differing[at]] = pair.first[differing[at]];
        if (const int decision = adversary_.scorer().scores(closer, effort).decision;
            isDrop(pair.firstDecision, decision)) {
            pair.second = std::move(closer);
            pair.secondDecision = decision;
        }
    }
    return pair;
}

std::optional<InstancePair> PairFinder::findDrop(const std::vector<Link>& links, Effort& effort) {
    std::vector<Drop> drops = drops_;
    shift_.sift(PairRegion(links), drops, effort);
    std::optional<InstancePair> found;
    bool settled = drops.empty();
    for (double turn = firstPairTurn; !found && !settled; turn *= growthOfPairTurns) {
        settled = effort.within(turn, [&] { found = branchAndBound(links, effort); });
        // A climb that has begun is seen through, since half of one is worth nothing.
        for (const double end = effort.spent() + turn; !found && !settled && effort.spent() < end;) {
            found = climbOnce(links, drops, effort);
        }
    }
    if (!found) {
        return std::nullopt;
    }
    borderCases_.push_back(found->first);
    Effort unlimited(effort.control());
    return tightened(std::move(*found), unlimited);
}

} // namespace oddscope::search
