#include "core/learn/arcs.h"

#include <algorithm>
#include <array>

namespace oddscope {
namespace {

/// The pairs grow with the square of this.
constexpr std::size_t mostLinkedFeatures = 1000;
/// Parents beyond the first class and the first feature are taken only while the table stays within this.
constexpr double mostLearnedEntries = 4096;

/// The best parents so far of a feature that is yet to join the graph. Features go by their ranks here.
struct Attachment {
    std::size_t feature = 0;
    std::array<std::size_t, mostFeatureParents> parents{};
    std::size_t parentCount = 0;
    double weight = -1;
};

} // namespace

Network ArcChooser::choose(const Recipe& recipe) {
    if (!naive_) {
        naive_ = sample_.network;
        for (const int feature : sample_.features) {
            (*naive_)[feature].parents = classParents(feature, sample_.classes, 1);
        }
    }
    Network network = *naive_;
    for (auto later = sample_.classes.begin(); recipe.linkedClasses && later != sample_.classes.end(); ++later) {
        network[*later].parents = classParents(*later, {sample_.classes.begin(), later}, 0);
    }
    if (recipe.featureParents > 0) {
        linkFeatures(recipe.featureParents, network);
    }
    return network;
}

std::vector<int> ArcChooser::classParents(int variable, std::vector<int> candidates, std::size_t fewest) const {
    if (candidates.size() <= fewest) {
        return candidates;
    }
    control_.check();
    const Network& network = sample_.network;
    const double states = network[variable].stateCount();
    std::vector<int> parents;
    while (!candidates.empty()) {
        const double rows = jointStateCount(network, parents);
        // Akaike's criterion: a free number must earn one nat.
        std::vector<double> gains;
        for (const int candidate : candidates) {
            std::vector<int> family = parents;
            family.insert(family.end(), {candidate, variable});
            gains.push_back(information(sample_, family) - rows * (network[candidate].stateCount() - 1) * (states - 1));
        }
        const auto best = std::ranges::max_element(gains);
        const auto chosen = candidates.begin() + (best - gains.begin());
        const bool fits = rows * network[*chosen].stateCount() * states <= mostLearnedEntries;
        if (parents.size() >= fewest && (*best <= 0 || !fits)) {
            break;
        }
        parents.push_back(*chosen);
        candidates.erase(chosen);
    }
    return parents;
}

/// Prim's algorithm, where a feature attaches to one in the graph and to some of that one's parents.
void ArcChooser::linkFeatures(std::size_t mostParents, Network& network) {
    if (!pairs_) {
        ranked_ = rankByInformation(sample_);
        ranked_.resize(std::min(ranked_.size(), mostLinkedFeatures));
        pairs_.emplace(sample_, ranked_, control_);
    }
    const PairInformation& pairs = *pairs_;
    std::vector<Attachment> outside;
    std::vector<double> states;
    std::vector<double> naiveEntries;
    for (const int feature : ranked_) {
        outside.push_back({outside.size()});
        states.push_back(network[feature].stateCount());
        naiveEntries.push_back(states.back() * jointStateCount(network, network[feature].parents));
    }
    const auto offer = [&](const Attachment& joined, std::size_t feature) {
        Attachment result{feature, {joined.feature}, 1, pairs(feature, joined.feature)};
        double entries = naiveEntries[feature] * states[joined.feature];
        auto others = joined.parents;
        const auto weightOf = [&](std::size_t parent) { return pairs(feature, parent); };
        for (std::size_t left = joined.parentCount; left > 0 && result.parentCount < mostParents; --left) {
            std::size_t& best = *std::ranges::max_element(std::span(others).first(left), {}, weightOf);
            if (entries * states[best] <= mostLearnedEntries) {
                entries *= states[best];
                result.parents[result.parentCount++] = best;
                result.weight += weightOf(best);
            }
            best = others[left - 1];
        }
        return result;
    };
    for (auto next = outside.begin(); !outside.empty();
         next = std::ranges::max_element(outside, {}, &Attachment::weight)) {
        control_.check();
        const Attachment joined = *next;
        outside.erase(next);
        std::vector<std::size_t> parents(joined.parents.begin(), joined.parents.begin() + joined.parentCount);
        std::ranges::stable_sort(parents, std::greater(),
                                 [&](std::size_t parent) { return pairs(joined.feature, parent); });
        for (const std::size_t parent : parents) {
            network[ranked_[joined.feature]].parents.push_back(ranked_[parent]);
        }
        for (Attachment& present : outside) {
            if (const Attachment offered = offer(joined, present.feature); offered.weight > present.weight) {
                present = offered;
            }
        }
    }
}

} // namespace oddscope
