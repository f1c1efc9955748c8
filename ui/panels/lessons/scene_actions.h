#pragma once

#include "ui/panels/lessons/lesson.h"

namespace oddscope::ui {

/// Applies one line of a scene block, such as "threshold: 0.7". This fixed list of actions is all that a lesson can do.
/// Throws InputError for anything else, and for a name that the example does not have.
void applyAction(LessonScene& scene, const QString& line);

/// What the next step starts from: the same, less the preview and the chosen explanation.
LessonScene carriedOver(LessonScene scene);

} // namespace oddscope::ui
