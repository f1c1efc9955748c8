#pragma once

#include "ui/panels/space/space_view.h"

class QComboBox;

namespace oddscope::ui {

class SlicePlot;

/// One point of the space: where it lies, its sensitivity function, and a slice through it.
class PointView : public SpaceView {
    Q_OBJECT

public:
    PointView(Document& document, SpaceState& state);

protected:
    void refresh(Changes changes) override;

private:
    void showFunction();

    Plot3d* space_;
    Plot* function_;
    QComboBox* sliceAxis_;
    SlicePlot* slice_;
};

} // namespace oddscope::ui
