#include "ui/panels/canvas/scene.h"

#include "ui/common/geometry.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope::ui {
namespace {

constexpr double padding = 3;

} // namespace

QSizeF nodeSize(const Variable& variable) {
    return {nodeWidth, titleHeight + std::min(variable.stateCount(), mostStateRows) * stateHeight + 2 * padding};
}

NodeBox boxAt(const Variable& variable, Position centre) {
    return {centre, nodeSize(variable).width(), nodeSize(variable).height()};
}

QRectF toRect(const NodeBox& box) {
    return {box.centre.x - box.width / 2, box.centre.y - box.height / 2, box.width, box.height};
}

QRectF boundsOf(const std::vector<NodeBox>& boxes) {
    QRectF all;
    for (const NodeBox& box : boxes) {
        all |= toRect(box);
    }
    return all;
}

QRectF NetworkNode::stateBox(int place) const {
    return {box.left() + padding, box.top() + titleHeight + padding + place * stateHeight, box.width() - 2 * padding,
            stateHeight};
}

QRectF NetworkScene::bounds() const {
    QRectF all;
    for (const NetworkNode& node : nodes) {
        all |= node.box;
    }
    return all;
}

bool NetworkScene::flowsSideways() const {
    int balance = 0;
    for (const auto [parent, child] : arcs()) {
        balance += nodes[child].box.left() > nodes[parent].box.right() ? 1 : 0;
        balance -= nodes[child].box.top() > nodes[parent].box.bottom() ? 1 : 0;
    }
    return balance > 0;
}

std::vector<Arc> NetworkScene::arcs() const {
    std::vector<Arc> shown;
    for (int child = 0; child < size(); ++child) {
        for (const int parent : network()[child].parents) {
            if (!nodes[parent].box.isNull() && !nodes[child].box.isNull()) {
                shown.push_back({parent, child});
            }
        }
    }
    for (const Arc arc : size() > 0 ? newArcs : std::vector<Arc>()) {
        if (!hasArc(network(), arc) && !nodes[arc.parent].box.isNull() && !nodes[arc.child].box.isNull()) {
            shown.push_back(arc);
        }
    }
    return shown;
}

ArcPlan NetworkScene::arcPlan() const {
    ArcPlan plan{{}, arcs(), sideways};
    for (const NetworkNode& node : nodes) {
        plan.boxes.push_back(node.box);
    }
    return plan;
}

QPolygonF NetworkScene::arcLine(Arc arc) const {
    const QRectF& from = nodes[arc.parent].box;
    const QRectF& to = nodes[arc.child].box;
    if (const auto found = detours.find({arc.parent, arc.child});
        found != detours.end() && found->second.from == from && found->second.to == to) {
        return found->second.line;
    }
    const QLineF line = straightArc(from, to, sideways);
    return QPolygonF({line.p1(), line.p2()});
}

std::vector<int> NetworkScene::shownStates(int variable) const {
    const NetworkNode& node = nodes[variable];
    std::vector<int> states(network()[variable].states.size());
    std::iota(states.begin(), states.end(), 0);
    if (std::ssize(states) > mostStateRows) {
        std::ranges::stable_sort(states, std::greater(), [&](int state) {
            return state == node.observed ? 2 : node.posterior.empty() ? 0 : node.posterior[state];
        });
        states.resize(mostStateRows - 1);
        std::ranges::sort(states);
    }
    return states;
}

std::optional<int> NetworkScene::nodeAt(QPointF point) const {
    for (int variable = size() - 1; variable >= 0; --variable) {
        if (nodes[variable].box.contains(point)) {
            return variable;
        }
    }
    return std::nullopt;
}

std::optional<int> NetworkScene::stateAt(int variable, QPointF point) const {
    const std::vector<int> states = shownStates(variable);
    for (int place = 0; place < std::ssize(states); ++place) {
        if (nodes[variable].stateBox(place).contains(point)) {
            return states[place];
        }
    }
    return std::nullopt;
}

std::optional<Arc> NetworkScene::arcNear(QPointF point, double reach) const {
    std::optional<Arc> nearest;
    for (const Arc arc : arcs()) {
        if (const double distance = distanceToLine(arcLine(arc), point); distance < reach) {
            reach = distance;
            nearest = arc;
        }
    }
    return nearest;
}

std::optional<int> NetworkScene::neighbour(int variable, QPointF direction) const {
    std::optional<int> nearest;
    double least = HUGE_VAL;
    for (int other = 0; other < size(); ++other) {
        const QPointF way = nodes[other].box.center() - nodes[variable].box.center();
        const double ahead = QPointF::dotProduct(way, direction);
        const double aside = std::abs(way.x() * direction.y() - way.y() * direction.x());
        if (!nodes[other].box.isNull() && ahead > titleHeight && ahead + 2 * aside < least) {
            least = ahead + 2 * aside;
            nearest = other;
        }
    }
    return nearest;
}

} // namespace oddscope::ui
