#include "ui/panels/lessons/workbook.h"

#include "ui/common/text.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace oddscope::ui {
namespace {

/// A lesson of ours is the same in every language.
QString identityOf(const QString& path) {
    const QFileInfo file(path);
    const QByteArray digest = QCryptographicHash::hash(file.canonicalFilePath().toUtf8(), QCryptographicHash::Sha256);
    return path.startsWith(u':') ? file.completeBaseName() : QString::fromLatin1(digest.toHex().left(16));
}

} // namespace

Workbook::Workbook(const QString& lessonPath) : group_("lessons/" + identityOf(lessonPath)) {}

bool Workbook::isFinished() const {
    return QSettings().value(group_ + "/finished").toBool();
}

void Workbook::finish() const {
    QSettings().setValue(group_ + "/finished", true);
}

QString Workbook::keyOf(const LessonStep& step) const {
    return group_ + "/answers/" + toQt(step.question);
}

lessons::Mark Workbook::markOf(const LessonStep& step) const {
    using enum lessons::Judgement::Outcome;
    lessons::Mark mark{toStd(step.title), step.exercise->points};
    if (const QStringList saved = QSettings().value(keyOf(step)).toStringList(); saved.size() == 2) {
        mark.answer = toStd(saved[1]);
        mark.judgement = {saved[0] == "right" ? Right : saved[0] == "wrong" ? Wrong : NotKnown};
    }
    return mark;
}

void Workbook::note(const LessonStep& step, const std::string& answer, const lessons::Judgement& judgement) const {
    using enum lessons::Judgement::Outcome;
    const QString outcome = judgement.outcome == Right ? "right" : judgement.outcome == Wrong ? "wrong" : "open";
    QSettings().setValue(keyOf(step), QStringList{outcome, toQt(answer)});
}

void Workbook::clearAnswers() const {
    QSettings().remove(group_ + "/answers");
}

lessons::Marks Workbook::marksOf(const Lesson& lesson) const {
    lessons::Marks marks;
    for (const LessonStep& step : lesson.steps) {
        if (step.exercise) {
            marks.exercises.push_back(markOf(step));
        }
    }
    return marks;
}

lessons::AnswerSheet Workbook::sheetOf(const Lesson& lesson, const QString& learner) const {
    lessons::AnswerSheet sheet{toStd(lesson.title), toStd(learner), {}, lesson.openProject};
    for (const LessonStep& step : lesson.steps) {
        if (const lessons::Mark mark = step.exercise ? markOf(step) : lessons::Mark(); mark.judgement) {
            sheet.answers.push_back({mark.step, step.question, mark.answer});
        }
    }
    return sheet;
}

} // namespace oddscope::ui
