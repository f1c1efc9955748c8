#pragma once

#include "core/network/network.h"

namespace oddscope {

/// The room that a node takes on the canvas.
struct NodeBox {
    Position centre;
    double width = 0;
    double height = 0;

    bool operator==(const NodeBox&) const = default;
};

enum class Alignment {
    Left,
    Right,
    Top,
    Bottom,
    SpreadAcross, ///< equal steps between the leftmost centre and the rightmost
    SpreadDown
};

/// Moves the boxes with the `chosen` indices.
void align(std::vector<NodeBox>& boxes, std::span<const int> chosen, Alignment alignment);

/// Whether two boxes come closer than `gap`.
bool overlap(const NodeBox& first, const NodeBox& second, double gap = 0);

/// Makes room in a drawing that was made for smaller nodes: stretches it until most boxes are clear of each other, then
/// pushes the rest aside. A drawing without overlaps stays as it is.
void separate(std::vector<NodeBox>& boxes);

/// Narrows a layered drawing to `share` of its width. Each layer, which is the boxes with one y, takes as many rows as
/// it then needs, so the order from left to right and from layer to layer is kept.
std::vector<NodeBox> folded(std::vector<NodeBox> boxes, double share);

/// `box`, moved to the right until it is clear of all `others`.
NodeBox clearOf(std::span<const NodeBox> others, NodeBox box);

} // namespace oddscope
