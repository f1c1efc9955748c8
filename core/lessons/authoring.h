#pragma once

#include "core/lessons/situation.h"

namespace oddscope::lessons {

/// What is on screen, to become a step.
struct NewStep {
    std::string title;
    std::string markdown;
    SharedProject project;   ///< with its findings; null for a step that needs no network
    std::string projectPath; ///< the file that it came from, if any
    Situation situation;     ///< its example is not read
    std::vector<std::string> viewLines;
};

struct AddedStep {
    std::size_t number = 0;   ///< from 1
    std::string savedProject; ///< the name of the copy that had to be saved beside the lesson; mostly empty
};

/// Appends the step to a lesson file, which is made if there is none. Its scene names an example or a project in the
/// lesson's folder that equals the step's, and failing that a new copy. Throws InputError and changes no file where the
/// result would not be a lesson, or the file is not in UTF-8.
AddedStep addStep(const std::string& lessonPath, NewStep step);

} // namespace oddscope::lessons
