#pragma once

#include "ui/panels/diagram/scene/lighting.h"

namespace oddscope::ui {

/// In the units of Excerpt::weight().
inline constexpr int usualDetail = 120;
inline constexpr int mostDetail = 960;

/// All that decides what is drawn.
struct StageRequest {
    CompilationPtr compilation;
    Instance instance; ///< empty when it does not fit the diagram
    Highlight highlight;
    QFont font;
    int detail = usualDetail;   ///< how much to open of a diagram that is too large to show whole
    std::vector<Node> toUnfold; ///< folds of `previous`
    int unfoldings = 0;         ///< how many the user has opened, each of which earns the excerpt more room
    bool refold = false;        ///< whether to forget what `previous` has open
    ScenePtr previous;          ///< what is on the screen, if the new scene should stay close to it
    /// Whose compilation it is, if it is a focus. The instance and the highlight are still of the whole classifier.
    FocusPtr focus;
    DiagramStyle style = DiagramStyle::Usual;
};

struct Stage {
    ScenePtr scene;
    Lighting lighting;
};

/// Folds, counts, lays out and lights. It hands back the previous scene if that still shows all that it must.
Stage stageDiagram(const StageRequest& request, const Control& control);

} // namespace oddscope::ui
