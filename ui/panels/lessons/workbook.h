#pragma once

#include "core/lessons/marking.h"
#include "ui/panels/lessons/lesson.h"

namespace oddscope::ui {

/// What the learner has done in one lesson. It is kept in the settings, so it outlasts the window.
class Workbook {
public:
    /// Once made, it does not need the lesson's file any more.
    explicit Workbook(const QString& lessonPath);

    bool isFinished() const;
    void finish() const;

    /// Differs between the questions of all lessons.
    QString keyOf(const LessonStep& step) const;
    /// The last answer to the step's exercise. It has none once the question has changed.
    lessons::Mark markOf(const LessonStep& step) const;
    void note(const LessonStep& step, const std::string& answer, const lessons::Judgement& judgement) const;
    void clearAnswers() const;

    lessons::Marks marksOf(const Lesson& lesson) const;
    lessons::AnswerSheet sheetOf(const Lesson& lesson, const QString& learner) const;

private:
    QString group_;
};

} // namespace oddscope::ui
