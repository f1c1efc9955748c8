#pragma once

#include "core/network/project.h"
#include "ui/document/navigation.h"

#include <QString>
#include <QStringList>

#include <memory>

namespace oddscope::ui {

/// All that the window should show at one point of a lesson. It holds what earlier steps have set, so that a step
/// looks the same however it is reached.
struct LessonScene {
    QString examplePath;
    std::shared_ptr<const Project> example; ///< null while the lesson has named none
    bool compiled = false;
    double threshold = 0.5;
    Evidence evidence;
    std::vector<Observation> target; ///< empty for the decision
    std::optional<TableEntry> entry;
    std::optional<double> movedTo; ///< a preview of the entry
    ExplanationChoice explanation;
    std::optional<View> view;
    SpaceChoice space;

    bool operator==(const LessonScene&) const = default;
};

struct LessonPart {
    QString markdown;
    LessonScene scene;

    bool operator==(const LessonPart&) const = default;
};

struct LessonChoice {
    QString markdown;
    bool right = false;

    bool operator==(const LessonChoice&) const = default;
};

struct LessonStep {
    QString title;
    LessonPart opening;
    std::vector<LessonChoice> choices;
    std::optional<LessonPart> answer; ///< hidden until the learner has predicted it

    bool operator==(const LessonStep&) const = default;
};

struct Lesson {
    QString title;
    QString summary; ///< Markdown
    std::vector<LessonStep> steps;

    bool operator==(const Lesson&) const = default;
};

} // namespace oddscope::ui
