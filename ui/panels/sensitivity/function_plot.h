#pragma once

#include "ui/plots/plot.h"

namespace oddscope {
struct EntrySensitivity;
}

namespace oddscope::ui {

struct ResponseGrid;

/// f(x) for every class, with x0, the tangent, the threshold and the admissible deviation. Dragging, or the arrow keys,
/// ask for another x.
class FunctionPlot : public Plot {
    Q_OBJECT

public:
    FunctionPlot();

    void setGrid(const ResponseGrid& grid);
    /// Marks x, and the target's posterior there if it has one.
    void setPosition(double x, std::optional<double> posterior);

signals:
    void dragged(double x);
    void accepted();
    void rejected();
    /// The user wants to see the entry in the paper's space.
    void spaceWanted();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addAdmissibleBand(const ResponseGrid& grid);
    void addCurves(const ResponseGrid& grid);
    void addTangent(const EntrySensitivity& item, double posterior);
    void fitRange();
    /// Fits the title of the x axis and the legend to the width.
    void fitText();
    void dragTo(double x);

    QString axisTitle_;
    QString summary_; ///< the part of the description that does not depend on x
    QCPGraph* handleLine_ = nullptr;
    QCPGraph* handle_ = nullptr;
    double x_ = 0;
    double x0_ = 0;
    double steps_ = 1; ///< a dragged x is a whole number of these parts of 1
    bool zoomed_ = false;
    bool dragging_ = false;
};

} // namespace oddscope::ui
