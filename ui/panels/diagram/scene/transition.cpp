#include "ui/panels/diagram/scene/transition.h"

#include "ui/panels/diagram/scene/placement.h"

namespace oddscope::ui {

Transition::Transition(const DiagramScene& from, const DrawingCamera& fromCamera, ScenePtr to,
                       const DrawingCamera& toCamera)
    : target_(std::move(to)), frame_(*target_) {
    const QTransform oldToNew = fromCamera.transform() * toCamera.transform().inverted();
    const std::vector<int> matches = matchItems(frame_, from);
    for (std::size_t index = 0; index < frame_.items.size(); ++index) {
        const SceneItem& item = frame_.items[index];
        QPointF start = item.centre;
        if (matches[index] >= 0) {
            start = oldToNew.map(from.items[matches[index]].centre);
        } else if (item.entry >= 0) { // a new item grows out of its parent
            const int parent = frame_.edges[item.entry].from;
            start = frame_.items[parent].centre + startShifts_[parent];
        }
        startShifts_.push_back(start - item.centre);
    }
    setProgress(0);
}

void Transition::setProgress(double progress) {
    const double left = 1 - progress;
    for (std::size_t index = 0; index < frame_.items.size(); ++index) {
        frame_.items[index].centre = target_->items[index].centre + left * startShifts_[index];
    }
    for (std::size_t index = 0; index < frame_.edges.size(); ++index) {
        const SceneEdge& goal = target_->edges[index];
        const auto moved = [&](QPointF point) {
            const double down = (point.y() - goal.curve.front().y()) / (goal.curve.back().y() - goal.curve.front().y());
            return point + left * ((1 - down) * startShifts_[goal.from] + down * startShifts_[goal.to]);
        };
        frame_.edges[index].labelCentre = moved(goal.labelCentre);
        for (qsizetype point = 0; point < goal.curve.size(); ++point) {
            frame_.edges[index].curve[point] = moved(goal.curve[point]);
        }
    }
}

} // namespace oddscope::ui
