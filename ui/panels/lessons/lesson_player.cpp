#include "ui/panels/lessons/lesson_player.h"

#include "ui/common/banner.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/jobs/job.h"
#include "ui/panels/lessons/exercise_box.h"
#include "ui/panels/lessons/score_page.h"
#include "ui/panels/lessons/step_page.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStylePainter>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// By then a page that has grown is laid out again.
constexpr int layoutMilliseconds = 30;

QToolButton* smallButton(const QString& word, const char* name, const QString& meaning) {
    auto* button = named(new QToolButton, name, meaning);
    button->setText(word);
    button->setToolTip(meaning);
    return button;
}

/// Closed, it shows the step's number alone: the title would not fit, and stands right below.
class StepList : public QComboBox {
public:
    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + fontMetrics().height());
        QComboBox::showPopup();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        option.currentText = LessonPlayer::tr("Step %1 of %2").arg(currentIndex() + 1).arg(count());
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

} // namespace

LessonPlayer::LessonPlayer(Document& document, Theatre& theatre)
    : document_(document), stage_(document, theatre), title_(named(hintLabel(), "lessonTitle", {})),
      steps_(named(new StepList, "lessonSteps", tr("Step"))), banner_(new Banner),
      scroll_(named(new QScrollArea, "lessonPage", tr("The words of this step"))),
      back_(named(new QPushButton(tr("Back")), "lessonBack", tr("Back"))),
      next_(named(new QPushButton, "lessonNext", {})), waiting_(new QTimer(this)) {
    auto* list = smallButton(tr("Lessons"), "lessonLeave", tr("All lessons"));
    auto* again = smallButton(tr("Reset"), "lessonAgain", tr("Set this step’s scene again"));
    steps_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    steps_->setMaxVisibleItems(24);
    banner_->setObjectName("lessonBanner");
    scroll_->setWidgetResizable(true);
    scroll_->setBackgroundRole(QPalette::Base);
    back_->setToolTip(QKeySequence(Qt::Key_PageUp).toString(QKeySequence::NativeText));
    next_->setToolTip(QKeySequence(Qt::Key_PageDown).toString(QKeySequence::NativeText));

    auto* top = new QHBoxLayout;
    top->addWidget(list);
    top->addWidget(steps_, 1);
    top->addWidget(again);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(back_);
    bottom->addWidget(next_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(title_);
    column->addLayout(top);
    column->addWidget(banner_);
    column->addWidget(scroll_, 1);
    column->addLayout(bottom);

    connect(list, &QToolButton::clicked, this, &LessonPlayer::leave);
    connect(again, &QToolButton::clicked, this, &LessonPlayer::setScene);
    connect(steps_, &QComboBox::activated, this, &LessonPlayer::goTo);
    connect(back_, &QPushButton::clicked, this, [this] { goTo(step_ - 1); });
    connect(next_, &QPushButton::clicked, this, &LessonPlayer::advance);

    // A scene that is not set after a moment is one that the user has kept their own project from.
    waiting_->setSingleShot(true);
    waiting_->setInterval(500);
    connect(waiting_, &QTimer::timeout, this, [this] {
        banner_->showNotice(Banner::Kind::Warning,
                            tr("This step needs its example, unchanged. Press Reset to open it."));
    });
    connect(&stage_, &LessonStage::sceneSet, waiting_, &QTimer::stop);
    connect(&stage_, &LessonStage::sceneSet, banner_, &QWidget::hide);
}

void LessonPlayer::play(Lesson lesson, const QString& title, int step) {
    delete scroll_->takeWidget(); // it may read the last lesson
    lesson_ = std::move(lesson);
    workbook_ = Workbook(lesson_.path);
    stage_.forgetExample();
    steps_->clear();
    for (const LessonStep& each : lesson_.steps) {
        steps_->addItem(QString::number(steps_->count() + 1) + "  " + each.title);
    }
    if (std::ranges::any_of(lesson_.steps, [](const LessonStep& each) { return each.exercise.has_value(); })) {
        steps_->addItem(QString::number(steps_->count() + 1) + "  " + tr("Your score"));
    }
    title_->setText(title);
    goTo(std::min(step, steps_->count() - 1));
    next_->setFocus();
}

void LessonPlayer::showEvent(QShowEvent* /*event*/) {
    qApp->installEventFilter(this);
}

void LessonPlayer::hideEvent(QHideEvent* /*event*/) {
    qApp->removeEventFilter(this);
}

/// A clicker must step wherever the focus is. A shortcut would lose to the views that use these keys themselves.
bool LessonPlayer::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<const QKeyEvent*>(event);
    const auto* widget = qobject_cast<const QWidget*>(watched);
    if (!widget || widget->window() != window() || (key->modifiers() & ~Qt::KeypadModifier) != 0 ||
        (key->key() != Qt::Key_PageUp && key->key() != Qt::Key_PageDown)) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        // Later, since the step may delete the widget that has the key.
        QMetaObject::invokeMethod(
            this, [this, up = key->key() == Qt::Key_PageUp] { up ? back_->click() : pageDown(); },
            Qt::QueuedConnection);
    }
    return true;
}

bool LessonPlayer::answerIsHidden() const {
    return !showsScore() && lesson_.steps[step_].answer && !revealed_;
}

QWidget* LessonPlayer::makePage() {
    if (showsScore()) {
        auto* page = new ScorePage(lesson_, workbook_);
        for (const Job* check : findChildren<Job*>(Qt::FindDirectChildrenOnly)) {
            connect(check, &Job::runningChanged, page, &ScorePage::showMarks, Qt::QueuedConnection);
        }
        return page;
    }
    const LessonStep& step = lesson_.steps[step_];
    auto* box = step.exercise ? new ExerciseBox(document_, step, workbook_, *this) : nullptr;
    if (box) {
        connect(box, &ExerciseBox::told, box, [this, box] {
            QTimer::singleShot(layoutMilliseconds, box,
                               [this, box] { scroll_->ensureVisible(0, box->geometry().bottom()); });
        });
    }
    return new StepPage(lesson_, step_, box);
}

void LessonPlayer::goTo(int step) {
    step_ = step;
    revealed_ = false;
    steps_->setCurrentIndex(step);
    if (scroll_->isAncestorOf(window()->focusWidget())) {
        next_->setFocus();
    }
    scroll_->setWidget(makePage());
    QWidget* before = scroll_;
    for (QWidget* control : scroll_->widget()->findChildren<QWidget*>()) {
        if ((control->focusPolicy() & Qt::TabFocus) != 0) {
            setTabOrder(std::exchange(before, control), control);
        }
    }
    setScene();
}

void LessonPlayer::advance() {
    if (answerIsHidden()) {
        revealed_ = true;
        QWidget* answer = static_cast<StepPage*>(scroll_->widget())->reveal();
        QTimer::singleShot(layoutMilliseconds, answer,
                           [this, answer] { scroll_->verticalScrollBar()->setValue(answer->y() - 8); });
        setScene();
    } else if (step_ + 1 < steps_->count()) {
        goTo(step_ + 1);
    } else {
        workbook_.finish();
        step_ = 0;
        leave();
    }
}

void LessonPlayer::pageDown() {
    if (!isVisible()) {
        return;
    }
    QScrollBar* bar = scroll_->verticalScrollBar();
    const int line = fontMetrics().height();
    if (bar->maximum() - bar->value() > line) {
        bar->setValue(bar->value() + std::max(bar->pageStep() - 2 * line, line));
    } else {
        advance();
    }
}

void LessonPlayer::leave() {
    waiting_->stop();
    stage_.leave();
    emit left();
}

void LessonPlayer::setScene() {
    back_->setEnabled(step_ > 0);
    next_->setText(answerIsHidden() ? tr("Show the Answer") : step_ + 1 < steps_->count() ? tr("Next") : tr("Finish"));
    if (!showsScore()) {
        waiting_->start();
        const LessonStep& step = lesson_.steps[step_];
        stage_.setScene(revealed_ ? step.answer->scene : step.opening.scene);
    }
}

} // namespace oddscope::ui
