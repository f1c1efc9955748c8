#include "core/diagram/folding.h"

#include "core/diagram/paths.h"

#include <algorithm>
#include <bit>

namespace oddscope {

void Excerpt::openNode(Node node) {
    if (isFolded(node)) {
        open_.insert(node);
        const int branches = static_cast<int>(branchesOf(*diagram_, node).size());
        const int weight = diagram_->children(node).size() > 2 ? 4 * branches : branches;
        weight_ += weight;
        levelWeights_[diagram_->level(node)] += weight;
    }
}

void Excerpt::open(std::span<const Node> nodes) {
    for (const Node node : nodes) {
        openNode(node);
    }
}

void Excerpt::spread(std::span<const Node> seeds, int wanted, int wantedPerLevel, const std::vector<bool>& allowed) {
    std::vector<Node> queue(seeds.begin(), seeds.end());
    std::set<Node> seen(seeds.begin(), seeds.end());
    for (std::size_t next = 0; next < queue.size() && weight_ < wanted; ++next) {
        const Node node = queue[next];
        const bool full = isFolded(node) && levelWeights_[diagram_->level(node)] >= wantedPerLevel;
        if (full || (!allowed.empty() && !allowed[node])) {
            continue;
        }
        openNode(node);
        for (const Node child : diagram_->children(node)) {
            if (seen.insert(child).second) {
                queue.push_back(child);
            }
        }
    }
}

void Excerpt::openBareFolds() {
    const std::vector<Node> candidates = folds();
    for (auto fold = candidates.rbegin(); fold != candidates.rend(); ++fold) {
        if (std::ranges::none_of(diagram_->children(*fold), [this](Node child) { return isFolded(child); })) {
            openNode(*fold);
        }
    }
}

std::vector<Node> Excerpt::folds() const {
    std::set<Node> found;
    if (isFolded(diagram_->root())) {
        found.insert(diagram_->root());
    }
    for (const Node node : open_) {
        for (const Node child : diagram_->children(node)) {
            if (isFolded(child)) {
                found.insert(child);
            }
        }
    }
    return {found.rbegin(), found.rend()};
}

std::vector<std::size_t> countNodesFrom(const Diagram& diagram, std::span<const Node> tops, const Control& control) {
    // One pass serves 64 tops: each has a bit, which flows down to all that it reaches.
    constexpr std::size_t bitCount = 64;
    std::vector<std::size_t> counts(tops.size());
    for (std::size_t first = 0; first < tops.size(); first += bitCount) {
        control.check();
        const std::span<const Node> batch = tops.subspan(first, std::min(bitCount, tops.size() - first));
        std::vector<std::uint64_t> reachedBy(std::ranges::max(batch) + 1);
        for (std::size_t bit = 0; bit < batch.size(); ++bit) {
            reachedBy[batch[bit]] |= std::uint64_t{1} << bit;
        }
        for (Node node = std::ranges::max(batch); !diagram.isSink(node); --node) {
            for (const Node child : diagram.children(node)) {
                reachedBy[child] |= reachedBy[node];
            }
            for (std::uint64_t bits = reachedBy[node]; bits != 0; bits &= bits - 1) {
                ++counts[first + std::countr_zero(bits)];
            }
        }
    }
    return counts;
}

} // namespace oddscope
