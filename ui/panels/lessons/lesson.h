#pragma once

#include "core/lessons/exercise.h"
#include "ui/panels/lessons/theatre.h"

#include <QImage>
#include <QMap>
#include <QStringList>

namespace oddscope::ui {

/// All that the window should show at one point of a lesson. It holds what earlier steps have set, so that a step
/// looks the same however it is reached.
struct LessonScene : lessons::Situation {
    StageChoice stage;
    ExplanationChoice explanation;
    std::optional<double> confidence;      ///< nothing for the usual one
    std::optional<std::vector<int>> focus; ///< its features; none of them leaves the choice to the window
    SpaceChoice space;
    AlgorithmChoice algorithm;

    /// The one that decides the workspace.
    std::optional<View> view() const { return stage.views.empty() ? std::nullopt : std::optional(stage.views.front()); }

    bool operator==(const LessonScene&) const = default;
};

struct LessonPart {
    QString markdown;
    LessonScene scene;
};

struct LessonChoice {
    QString markdown;
    bool right = false;
};

struct LessonStep {
    QString title;
    LessonPart opening;
    std::vector<LessonChoice> choices;
    std::optional<LessonPart> answer; ///< hidden until the learner has predicted it
    std::optional<lessons::Exercise> exercise;
    std::string question; ///< the exercise's fingerprint
};

/// By the names of their files, as the lesson spells them.
using LessonPictures = QMap<QString, QImage>;

struct Lesson {
    QString title;
    QString summary; ///< Markdown
    std::vector<LessonStep> steps;
    QString path;
    LessonPictures pictures;
    lessons::SharedProject openProject; ///< null unless the lesson works on it
    QStringList warnings;               ///< about its file, and those of its networks

    bool isShipped() const { return path.startsWith(u':'); }
};

} // namespace oddscope::ui
