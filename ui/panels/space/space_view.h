#pragma once

#include "ui/document/panel.h"
#include "ui/panels/space/space_state.h"
#include "ui/plots/camera.h"

namespace oddscope::ui {

class Plot;
class Plot3d;

/// A page of the paper's space. It is refreshed when the shared settings change.
class SpaceView : public Panel {
    Q_OBJECT

public:
    SpaceView(Document& document, SpaceState& state, const char* name, const QString& title);

protected:
    const SpaceSettings& settings() const { return state_.settings(); }
    SpaceState& state() const { return state_; }
    Plot* makePlot(const char* name, const QString& accessibleName);
    /// A 3D plot whose entries can be picked, and which a lesson can turn.
    Plot3d* makePlot3d(const char* name, const QString& accessibleName, const Camera& home = {-28, 22});

private:
    SpaceState& state_;
};

} // namespace oddscope::ui
