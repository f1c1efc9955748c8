#pragma once

#include "ui/panels/lessons/lesson.h"

namespace oddscope::ui {

/// The actions of a scene that are about views. With lessons::situationActions(), they are all that a lesson can do.
std::vector<std::string> viewActions();

/// Applies one of them. Throws InputError.
void applyViewAction(LessonScene& scene, const lessons::Action& action);

/// The lines that lead to the views of `scene`, whatever an earlier step has shown.
std::vector<std::string> spellViews(const LessonScene& scene);

bool showsTheAlgorithm(View view);

} // namespace oddscope::ui
