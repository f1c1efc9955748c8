#pragma once

#include "core/lessons/exercise.h"

namespace oddscope::lessons {

/// The opening of a step, or its answer.
struct Part {
    std::string markdown;
    Situation situation;
    std::vector<Action> actions; ///< of its own scene, in their order
};

struct Choice {
    std::string markdown;
    bool right = false;
};

struct Step {
    std::string title;
    Part opening;
    std::vector<Choice> choices;
    std::optional<Part> answer;
    std::optional<Exercise> exercise; ///< no two steps with one have the same title
};

/// A line "![description](file)".
struct Picture {
    std::string description;
    std::string file;
    int line = 0;
};
std::optional<Picture> pictureIn(std::string_view line);

/// A lesson as its file states it (docs/manual/writing-lessons.md). The window makes its scenes from this, and the
/// command line marks answers against it.
struct Script {
    std::string title;
    std::string summary; ///< Markdown
    std::vector<Step> steps;
    std::vector<Picture> pictures; ///< they have not been read
    bool encodingGuessed = false;  ///< some bytes were not UTF-8, and were taken as Windows-1252
};

/// Many times the longest lesson, and small enough to read without a pause.
inline constexpr std::size_t mostLessonBytes = std::size_t{256} * 1024;

/// Throws FileError, with the line. `viewActions` are the words that the window adds to situationActions().
/// Without a window, all other words are taken for those.
Script parseScript(std::string_view bytes, const std::string& fileName, Materials& materials,
                   const std::optional<std::vector<std::string>>& viewActions = std::nullopt);

} // namespace oddscope::lessons
