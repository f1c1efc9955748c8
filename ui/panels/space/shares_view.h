#pragma once

#include "ui/panels/space/space_view.h"

namespace oddscope::ui {

/// The share of feasible combinations above the level, for multi- and one-dimensional classifiers side by side.
class SharesView : public SpaceView {
    Q_OBJECT

public:
    SharesView(Document& document, SpaceState& state);

protected:
    void refresh(Changes changes) override;

private:
    void showBars();
    void showCurves();

    Plot* bars_;
    Plot* curves_;
};

/// Makes the vertical axis a share in percent, from 0 to a little above `largest`.
void showPercentAxis(Plot& plot, double level, double largest);

} // namespace oddscope::ui
