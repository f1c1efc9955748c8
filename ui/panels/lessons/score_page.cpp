#include "ui/panels/lessons/score_page.h"

#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace oddscope::ui {

ScorePage::ScorePage(const Lesson& lesson, Workbook workbook)
    : lesson_(lesson), workbook_(std::move(workbook)), score_(named(headingLabel(), "lessonScore", {})),
      marks_(named(plainLabel(), "lessonMarks", {})), learner_(named(new QLineEdit, "learnerName", tr("Your name"))),
      saved_(named(hintLabel(), "answersSaved", {})) {
    learner_->setPlaceholderText(tr("Your name"));
    auto* save = named(new QPushButton(tr("Save My Answers…")), "saveAnswers", tr("Save my answers"));
    auto* clear = named(new QPushButton(tr("Clear My Answers…")), "clearAnswers", tr("Clear my answers"));
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(score_);
    column->addWidget(marks_);
    column->addWidget(hintLabel(tr("You can go back and answer again. To hand your answers in, save them as a file.")));
    column->addWidget(learner_);
    column->addWidget(save);
    column->addWidget(saved_);
    column->addStretch();
    column->addWidget(clear);
    connect(save, &QPushButton::clicked, this, &ScorePage::save);
    connect(clear, &QPushButton::clicked, this, &ScorePage::askAndClear);
    showMarks();
}

void ScorePage::showMarks() {
    const lessons::Marks marks = workbook_.marksOf(lesson_);
    score_->setText(tr("Your score: %L1 of %L2").arg(marks.points()).arg(marks.outOf()));
    QStringList lines;
    for (const lessons::Mark& mark : marks.exercises) {
        const QString pattern = !mark.judgement             ? tr("○ %1 (not answered)")
                                : mark.judgement->isRight() ? "✓ %1"
                                : mark.judgement->outcome == lessons::Judgement::Outcome::Wrong
                                    ? "✗ %1"
                                    : tr("? %1 (not judged)");
        lines.append(pattern.arg(toQt(mark.step)));
    }
    marks_->setText(lines.join(u'\n'));
}

void ScorePage::save() {
    const QString learner = learner_->text().simplified();
    if (learner.isEmpty()) {
        saved_->setText(tr("Type your name first."));
        learner_->setFocus();
        return;
    }
    const QString name = QFileInfo(lesson_.path).completeBaseName() + u'-' + QString(learner).replace(u'/', u'-');
    const QString path = askSavePath(this, tr("Save My Answers"), name, {{tr("Answers"), {lessons::answersExtension}}});
    try {
        if (!path.isEmpty() &&
            writeExport(this, path, QByteArray::fromStdString(answerSheetText(workbook_.sheetOf(lesson_, learner))))) {
            saved_->setText(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
            workbook_.finish();
        }
    } catch (const Error& error) {
        showError(this, tr("Save My Answers"), translated(error));
    }
}

void ScorePage::askAndClear() {
    auto* box = new QMessageBox(QMessageBox::Question, tr("Clear My Answers"),
                                tr("Clear all your answers to this lesson? Saved files stay as they are."),
                                QMessageBox::Yes | QMessageBox::Cancel, this);
    box->setObjectName("clearAnswersDialog");
    box->setDefaultButton(QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, this, [this](int answer) {
        if (answer == QMessageBox::Yes) {
            workbook_.clearAnswers();
            showMarks();
        }
    });
    box->open();
}

} // namespace oddscope::ui
