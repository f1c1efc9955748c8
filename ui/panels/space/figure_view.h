#pragma once

#include "ui/panels/space/space_view.h"

class QLabel;

namespace oddscope::ui {

/// Both halves of Figure 1: a feature's entry and a class prior.
class FigureView : public SpaceView {
    Q_OBJECT

public:
    FigureView(Document& document, SpaceState& state);

protected:
    void refresh(Changes changes) override;

private:
    struct Half {
        QLabel* heading;
        Plot3d* plot;
        QLabel* shares;
    };

    void showCase(const Half& half, ClosedCase form);

    Half feature_;
    Half prior_;
    EntryKind featureKind_ = EntryKind::ObservedState; ///< stays while the chosen case is a prior's
};

} // namespace oddscope::ui
