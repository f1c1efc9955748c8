#pragma once

#include "ui/panels/sensitivity/entry_axis.h"
#include "ui/panels/sensitivity/variation_view.h"
#include "ui/plots/plot.h"

namespace oddscope::ui {

/// f(x) for every class, with x0, the tangent, the threshold and the admissible deviation. Dragging, or the arrow keys,
/// ask for another x. Unless another axis is chosen, it shows the stretch of x in which things happen.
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
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addAdmissibleBand(const ResponseGrid& grid);
    void addCurves(const ResponseGrid& grid);
    void addTangent(const EntrySensitivity& item, double posterior);
    EntryAxis chooseAxis() const;
    void draw();
    /// Widens the picture for an x that has left it, but never under the pointer.
    void followX();
    void drawHandle();
    /// Fits the title of the x axis and the legend to the width.
    void fitText();

    std::optional<ResponseGrid> grid_;
    EntryAxis axis_;
    QAction* zoom_;
    QAction* wholeRange_;
    QAction* logOdds_;
    QString axisTitle_;
    QString summary_; ///< the part of the description that does not depend on x
    QCPGraph* handleLine_ = nullptr;
    QCPGraph* handle_ = nullptr;
    double x_ = 0;
    std::optional<double> posterior_; ///< at x
    bool dragging_ = false;
};

} // namespace oddscope::ui
