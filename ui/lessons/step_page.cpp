#include "ui/lessons/step_page.h"

#include "ui/common/widgets.h"
#include "ui/lessons/lesson.h"
#include "ui/lessons/lesson_text.h"

#include <QButtonGroup>
#include <QRadioButton>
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

StepPage::StepPage(const LessonStep& step)
    : choices_(new QButtonGroup(this)), verdict_(named(headingLabel(), "lessonVerdict", {})),
      answer_(named(new LessonText(step.answer ? step.answer->markdown : QString()), "lessonAnswer", {})) {
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(named(headingLabel(step.title), "lessonStepTitle", {}));
    column->addWidget(named(new LessonText(step.opening.markdown), "lessonText", {}));
    for (const LessonChoice& choice : step.choices) {
        right_.push_back(choice.right);
        addChoice(choice.markdown);
    }
    for (QLabel* hidden : {verdict_, answer_}) {
        column->addWidget(hidden);
        hidden->hide();
    }
    column->addStretch();
}

void StepPage::addChoice(const QString& markdown) {
    const int index = static_cast<int>(marks_.size());
    auto* button = named(new QRadioButton, ("lessonChoice" + QByteArray::number(index)).constData(), markdown);
    choices_->addButton(button, index);
    marks_.append(new QLabel);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(button);
    row->addWidget(marks_.last());
    marks_.last()->hide();
    row->addWidget(new ChoiceText(markdown, *button), 1);
    static_cast<QVBoxLayout*>(layout())->addLayout(row);
}

QWidget* StepPage::reveal() {
    for (int index = 0; index < marks_.size(); ++index) {
        choices_->button(index)->setEnabled(false);
        marks_[index]->setMinimumWidth(fontMetrics().height());
        marks_[index]->show();
        marks_[index]->setText(right_[index] ? "✓" : index == choices_->checkedId() ? "✗" : "");
    }
    const int chosen = choices_->checkedId();
    verdict_->setText(chosen < 0 ? tr("Answer") : right_[chosen] ? tr("Right.") : tr("Not quite."));
    verdict_->show();
    answer_->show();
    return verdict_;
}

} // namespace oddscope::ui
