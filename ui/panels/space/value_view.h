#pragma once

#include "ui/panels/space/space_view.h"

class QComboBox;

namespace oddscope::ui {

/// The sensitivity value as a surface over x0 and one posterior term. The other's slider reshapes it.
class ValueView : public SpaceView {
    Q_OBJECT

public:
    ValueView(Document& document, SpaceState& state);

protected:
    void refresh(Changes changes) override;

private:
    QComboBox* over_;
    Plot3d* plot_;
};

} // namespace oddscope::ui
