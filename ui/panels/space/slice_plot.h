#pragma once

#include "ui/panels/space/space_scene.h"
#include "ui/plots/plot.h"

namespace oddscope::ui {

/// A heat map of the value on a slice through the point. What is not feasible stays blank.
class SlicePlot : public Plot {
    Q_OBJECT

public:
    SlicePlot();

    void showSlice(const SpaceSettings& settings);

signals:
    /// By a click, a drag or an arrow key.
    void pointChosen(const oddscope::ClosedTerms& terms);

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(double across, double up);
    void addHeat(const SpaceSettings& settings);
    /// Draws the line where `measure` is zero.
    void addZeroLine(const QString& name, const QPen& linePen,
                     const std::function<double(const ClosedTerms&)>& measure);

    QCPColorScale* scale_;
    ValueSlice slice_;
    ClosedTerms terms_;
};

} // namespace oddscope::ui
