#include "core/drawing/arrange.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace oddscope {
namespace {

/// Leaves room for an arrowhead between two nodes.
constexpr double clearance = 20;
/// Nodes that need more than this lie on top of each other, and no stretch would part them.
constexpr double mostStretch = 5;
/// The share of the nodes that stretching should clear. One crowded corner must not blow up the whole drawing.
constexpr double clearedShare = 0.75;

using Axis = double Position::*;
using Extent = double NodeBox::*;

/// `side` is -1 for the left or top edge and 1 for the right or bottom one.
void alignEdges(std::vector<NodeBox>& boxes, std::span<const int> chosen, Axis axis, Extent extent, double side) {
    double outermost = -HUGE_VAL;
    for (const int index : chosen) {
        outermost = std::max(outermost, side * boxes[index].centre.*axis + boxes[index].*extent / 2);
    }
    for (const int index : chosen) {
        boxes[index].centre.*axis = side * (outermost - boxes[index].*extent / 2);
    }
}

std::vector<int> sortedAlong(const std::vector<NodeBox>& boxes, std::span<const int> chosen, Axis axis) {
    std::vector<int> order(chosen.begin(), chosen.end());
    std::ranges::stable_sort(order, {}, [&](int index) { return boxes[index].centre.*axis; });
    return order;
}

std::vector<int> leftToRight(const std::vector<NodeBox>& boxes) {
    std::vector<int> all(boxes.size());
    std::iota(all.begin(), all.end(), 0);
    return sortedAlong(boxes, all, &Position::x);
}

void spread(std::vector<NodeBox>& boxes, std::span<const int> chosen, Axis axis) {
    const std::vector<int> order = sortedAlong(boxes, chosen, axis);
    for (std::size_t rank = 1; rank + 1 < order.size(); ++rank) {
        boxes[order[rank]].centre.*axis = std::lerp(boxes[order.front()].centre.*axis, boxes[order.back()].centre.*axis,
                                                    static_cast<double>(rank) / static_cast<double>(order.size() - 1));
    }
}

double stretchToPart(const NodeBox& first, const NodeBox& second) {
    const auto along = [&](Axis axis, Extent extent) {
        const double distance = std::abs(first.centre.*axis - second.centre.*axis);
        return ((first.*extent + second.*extent) / 2 + clearance) / std::max(distance, 1e-9);
    };
    return std::min(along(&Position::x, &NodeBox::width), along(&Position::y, &NodeBox::height));
}

/// For each box, the stretch that would clear it; 1 where it is clear already. `order` is from left to right.
std::vector<double> stretchesNeeded(const std::vector<NodeBox>& boxes, const std::vector<int>& order) {
    const double widest = std::ranges::max(boxes, {}, &NodeBox::width).width;
    std::vector<double> needed(boxes.size(), 1.0);
    for (auto left = order.begin(); left != order.end(); ++left) {
        const NodeBox& box = boxes[*left];
        for (auto right = left + 1; right != order.end() && boxes[*right].centre.x < box.centre.x + widest; ++right) {
            if (overlap(box, boxes[*right])) {
                const double stretch = stretchToPart(box, boxes[*right]);
                needed[*left] = std::max(needed[*left], stretch);
                needed[*right] = std::max(needed[*right], stretch);
            }
        }
    }
    return needed;
}

} // namespace

void align(std::vector<NodeBox>& boxes, std::span<const int> chosen, Alignment alignment) {
    switch (alignment) {
    case Alignment::Left:
    case Alignment::Right:
        return alignEdges(boxes, chosen, &Position::x, &NodeBox::width, alignment == Alignment::Left ? -1 : 1);
    case Alignment::Top:
    case Alignment::Bottom:
        return alignEdges(boxes, chosen, &Position::y, &NodeBox::height, alignment == Alignment::Top ? -1 : 1);
    case Alignment::SpreadAcross:
        return spread(boxes, chosen, &Position::x);
    case Alignment::SpreadDown:
        return spread(boxes, chosen, &Position::y);
    }
}

bool overlap(const NodeBox& first, const NodeBox& second, double gap) {
    return std::abs(first.centre.x - second.centre.x) < (first.width + second.width) / 2 + gap &&
           std::abs(first.centre.y - second.centre.y) < (first.height + second.height) / 2 + gap;
}

void separate(std::vector<NodeBox>& boxes) {
    if (boxes.empty()) {
        return;
    }
    const std::vector<int> order = leftToRight(boxes);
    std::vector<double> needed = stretchesNeeded(boxes, order);
    std::ranges::sort(needed);
    if (needed.back() == 1) {
        return;
    }
    const double typical = needed[static_cast<std::size_t>(clearedShare * static_cast<double>(needed.size() - 1))];
    const double stretch = std::min(typical, mostStretch);
    std::vector<NodeBox> placed;
    for (const int index : order) {
        NodeBox& box = boxes[index];
        box.centre = {std::round(box.centre.x * stretch), std::round(box.centre.y * stretch)};
        box = placed.emplace_back(clearOf(placed, box));
    }
}

std::vector<NodeBox> folded(std::vector<NodeBox> boxes, double share) {
    std::map<double, std::vector<int>> layers;
    for (const int index : leftToRight(boxes)) {
        layers[boxes[index].centre.y].push_back(index);
    }
    double top = 0;
    for (const auto& [y, layer] : layers) {
        double step = 0;
        for (const int index : layer) {
            step = std::max(step, boxes[index].height + 1.5 * clearance);
        }
        std::vector<double> rowEnds;
        for (const int index : layer) {
            NodeBox& box = boxes[index];
            const double x = std::round(box.centre.x * share);
            const auto fits = [&](double end) { return end + clearance / 2 <= x - box.width / 2; };
            const auto row = static_cast<std::size_t>(std::ranges::find_if(rowEnds, fits) - rowEnds.begin());
            rowEnds.resize(std::max(rowEnds.size(), row + 1));
            rowEnds[row] = x + box.width / 2;
            box.centre = {x, std::round(top + (static_cast<double>(row) + 0.5) * step)};
        }
        top += static_cast<double>(rowEnds.size()) * step + 1.5 * clearance;
    }
    return boxes;
}

NodeBox clearOf(std::span<const NodeBox> others, NodeBox box) {
    for (bool moved = true; moved;) {
        moved = false;
        for (const NodeBox& other : others) {
            const double beside = other.centre.x + (other.width + box.width) / 2 + clearance;
            // The second test fails only so far from the origin that rounding swallows the step.
            if (overlap(box, other) && beside > box.centre.x) {
                box.centre.x = beside;
                moved = true;
            }
        }
    }
    return box;
}

} // namespace oddscope
