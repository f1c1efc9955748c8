#include "ui/panels/lessons/step_page.h"

#include "ui/common/widgets.h"
#include "ui/panels/lessons/lesson_prose.h"
#include "ui/panels/lessons/lesson_text.h"

#include <QButtonGroup>
#include <QRadioButton>
#include <QTextDocumentFragment>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

/// A radio button cannot wrap its words, so they stand beside it.
class ChoiceText : public LessonText {
public:
    ChoiceText(const QString& markdown, QAbstractButton& button) : LessonText(markdown), button_(button) {}

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { button_.click(); }

private:
    QAbstractButton& button_;
};

} // namespace

StepPage::StepPage(const Lesson& lesson, int index, QWidget* exercise)
    : choices_(new QButtonGroup(this)), verdict_(named(headingLabel(), "lessonVerdict", {})) {
    const LessonStep& step = lesson.steps[index];
    answer_ =
        named(new LessonProse(step.answer ? step.answer->markdown : QString(), lesson.pictures), "lessonAnswer", {});
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    if (index == 0 && !lesson.isShipped() && !lesson.summary.isEmpty()) { // ours have it in the list
        column->addWidget(new LessonProse(lesson.summary, lesson.pictures));
    }
    column->addWidget(named(headingLabel(step.title), "lessonStepTitle", {}));
    column->addWidget(named(new LessonProse(step.opening.markdown, lesson.pictures), "lessonText", {}));
    if (exercise) {
        column->addWidget(exercise);
    }
    for (const LessonChoice& choice : step.choices) {
        right_.push_back(choice.right);
        addChoice(choice.markdown);
    }
    for (QWidget* hidden : QWidgetList{verdict_, answer_}) {
        column->addWidget(hidden);
        hidden->hide();
    }
    column->addStretch();
}

void StepPage::addChoice(const QString& markdown) {
    const int index = static_cast<int>(marks_.size());
    auto* button = new QRadioButton;
    auto* text = new ChoiceText(markdown, *button);
    identify(button, ("lessonChoice" + QByteArray::number(index)).constData(),
             QTextDocumentFragment::fromHtml(text->text()).toPlainText());
    choices_->addButton(button, index);
    marks_.append(headingLabel());
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(button);
    row->addWidget(marks_.last());
    marks_.last()->hide();
    row->addWidget(text, 1);
    static_cast<QVBoxLayout*>(layout())->addLayout(row);
}

QWidget* StepPage::reveal() {
    const int chosen = choices_->checkedId();
    for (int index = 0; index < marks_.size(); ++index) {
        // The mark takes the button's place, so that no word moves.
        QAbstractButton* button = choices_->button(index);
        button->setEnabled(false);
        button->hide();
        marks_[index]->setFixedWidth(button->sizeHint().width());
        marks_[index]->setText(right_[index] ? "✓" : index == chosen ? "✗" : "");
        marks_[index]->show();
    }
    verdict_->setText(chosen < 0 ? tr("Answer") : right_[chosen] ? tr("Right.") : tr("Not quite."));
    verdict_->show();
    answer_->show();
    return verdict_;
}

} // namespace oddscope::ui
