#include "core/drawing/crossings.h"

namespace oddscope {
namespace {

using StraightArc = std::pair<Position, Position>;

bool partsEndsOf(const StraightArc& line, const StraightArc& other) {
    const auto side = [&](Position point) {
        return (line.second.x - line.first.x) * (point.y - line.first.y) -
               (line.second.y - line.first.y) * (point.x - line.first.x);
    };
    return side(other.first) * side(other.second) < 0;
}

} // namespace

bool isTangled(const Network& network, std::span<const NodeBox> boxes) {
    constexpr std::size_t fewestArcs = 20;
    constexpr std::size_t mostArcs = 2000;
    std::vector<StraightArc> arcs;
    for (int child = 0; child < network.size(); ++child) {
        for (const int parent : network[child].parents) {
            arcs.emplace_back(boxes[parent].centre, boxes[child].centre);
        }
    }
    if (arcs.size() < fewestArcs || arcs.size() > mostArcs) {
        return false;
    }
    std::size_t crossings = 0;
    for (std::size_t first = 0; first < arcs.size() && crossings <= arcs.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            crossings += partsEndsOf(arcs[first], arcs[second]) && partsEndsOf(arcs[second], arcs[first]) ? 1 : 0;
        }
    }
    return crossings > arcs.size();
}

} // namespace oddscope
