#include "ui/canvas/scene.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope::ui {
namespace {

constexpr double padding = 3;

double distanceTo(const QLineF& line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const double share = QPointF::dotProduct(point - line.p1(), along) / std::max(line.length() * line.length(), 1e-9);
    return QLineF(line.pointAt(std::clamp(share, 0.0, 1.0)), point).length();
}

} // namespace

QSizeF nodeSize(const Variable& variable) {
    return {nodeWidth, titleHeight + std::min(variable.stateCount(), mostStateRows) * stateHeight + 2 * padding};
}

QRectF NetworkNode::stateBox(int place) const {
    return {box.left() + padding, box.top() + titleHeight + padding + place * stateHeight, box.width() - 2 * padding,
            stateHeight};
}

QPointF edgeTowards(const QRectF& box, QPointF target) {
    const QPointF way = target - box.center();
    const double boxes = 2 * std::max(std::abs(way.x()) / box.width(), std::abs(way.y()) / box.height());
    return box.center() + way / std::max(boxes, 1.0);
}

QRectF NetworkScene::bounds() const {
    QRectF all;
    for (const NetworkNode& node : nodes) {
        all |= node.box;
    }
    return all;
}

QLineF NetworkScene::arcLine(Arc arc) const {
    const QRectF& from = nodes[arc.parent].box;
    const QRectF& to = nodes[arc.child].box;
    const bool downwards = to.top() > from.bottom() + titleHeight;
    if (downwards || to.bottom() < from.top() - titleHeight) {
        // Joining the facing sides, not the centres, keeps a long flat arc out of the nodes beside its ends.
        const double lean = std::clamp((to.center().x() - from.center().x()) / 6, -nodeWidth / 3, nodeWidth / 3);
        return {from.center().x() + lean, downwards ? from.bottom() : from.top(), to.center().x() - lean,
                downwards ? to.top() : to.bottom()};
    }
    return {edgeTowards(from, to.center()), edgeTowards(to, from.center())};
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
    for (int child = 0; child < size(); ++child) {
        for (const int parent : network()[child].parents) {
            if (const double distance = distanceTo(arcLine({parent, child}), point); distance < reach) {
                reach = distance;
                nearest = Arc{parent, child};
            }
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
        if (ahead > titleHeight && ahead + 2 * aside < least) {
            least = ahead + 2 * aside;
            nearest = other;
        }
    }
    return nearest;
}

} // namespace oddscope::ui
