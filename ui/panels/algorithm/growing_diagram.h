#pragma once

#include "ui/panels/algorithm/traced_run.h"

#include <QWidget>

namespace oddscope::ui {

/// The diagram as far as a traced run has built it, with the calls that are still open as dashed nodes, and u beside
/// the rows. A node keeps the place at which it first appears.
class GrowingDiagram : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::GrowingDiagram)

public:
    GrowingDiagram();

    void showStep(const TracedRunPtr& run, std::size_t step, TraceFrame frame);
    /// The decision nodes that are drawn.
    std::span<const BlockTrace::Test> tests() const;
    const TraceFrame& frame() const { return frame_; }
    /// The height of the row at which the run stands.
    int presentHeight() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void placeNodes();
    int levelCount() const { return static_cast<int>(run_->trace.shape.order.size()); }
    double rowHeight() const { return static_cast<double>(height()) / (levelCount() + 1); }
    double gutter() const;
    double radius(int level) const;
    QPointF slotCentre(int level, int slot) const;
    /// Where the next node of this level will be.
    QPointF openCentre(int level) const;
    QRectF sinkBox(Node sink) const;

    void paintRows(QPainter& painter) const;
    /// Without a `child`, the edge leads to the open call of the next level.
    void paintEdge(QPainter& painter, QPointF from, int level, int state, std::optional<Node> child, bool lit) const;
    void paintNodes(QPainter& painter) const;
    void paintSinks(QPainter& painter) const;

    TracedRunPtr run_;
    std::size_t step_ = 0;
    TraceFrame frame_;
    std::vector<int> slotOfTest_;
    std::vector<int> slotCounts_; ///< by level
    std::vector<int> usedSlots_;  ///< by level, at this step
    std::vector<Node> sinks_;     ///< those that are drawn
    int labelWidth_ = 0;
};

} // namespace oddscope::ui
