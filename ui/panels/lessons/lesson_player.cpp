#include "ui/panels/lessons/lesson_player.h"

#include "ui/common/banner.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/lessons/step_page.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QStylePainter>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

QToolButton* symbolButton(const QString& symbol, const char* name, const QString& meaning) {
    auto* button = named(new QToolButton, name, meaning);
    button->setText(symbol);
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

LessonPlayer::LessonPlayer(Document& document)
    : stage_(document), steps_(named(new StepList, "lessonSteps", tr("Step"))), banner_(new Banner),
      scroll_(named(new QScrollArea, "lessonPage", tr("The words of this step"))),
      back_(named(new QPushButton(tr("Back")), "lessonBack", tr("Back"))),
      next_(named(new QPushButton, "lessonNext", {})), waiting_(new QTimer(this)) {
    auto* leave = symbolButton("☰", "lessonLeave", tr("All lessons"));
    auto* again = symbolButton("↺", "lessonAgain", tr("Set this step’s scene again"));
    steps_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    steps_->setMaxVisibleItems(24);
    banner_->setObjectName("lessonBanner");
    scroll_->setWidgetResizable(true);
    scroll_->setBackgroundRole(QPalette::Base);
    for (const auto& [button, key] : {std::pair(back_, QKeySequence(Qt::ALT | Qt::Key_Left)),
                                      std::pair(next_, QKeySequence(Qt::ALT | Qt::Key_Right))}) {
        connect(new QShortcut(key, this), &QShortcut::activated, button, &QPushButton::click);
        button->setToolTip(key.toString(QKeySequence::NativeText));
    }

    auto* top = new QHBoxLayout;
    top->addWidget(leave);
    top->addWidget(steps_, 1);
    top->addWidget(again);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(back_);
    bottom->addWidget(next_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(top);
    column->addWidget(banner_);
    column->addWidget(scroll_, 1);
    column->addLayout(bottom);

    connect(leave, &QToolButton::clicked, this, &LessonPlayer::left);
    connect(again, &QToolButton::clicked, this, &LessonPlayer::setScene);
    connect(steps_, &QComboBox::activated, this, &LessonPlayer::goTo);
    connect(back_, &QPushButton::clicked, this, [this] { goTo(step_ - 1); });
    connect(next_, &QPushButton::clicked, this, &LessonPlayer::advance);

    // A scene that is not set after a moment is one that the user has kept their own project from.
    waiting_->setSingleShot(true);
    waiting_->setInterval(500);
    connect(waiting_, &QTimer::timeout, this, [this] {
        banner_->showNotice(Banner::Kind::Warning, tr("This step needs its example, unchanged. Press ↺ to open it."));
    });
    connect(&stage_, &LessonStage::sceneSet, waiting_, &QTimer::stop);
    connect(&stage_, &LessonStage::sceneSet, banner_, &QWidget::hide);
}

void LessonPlayer::play(Lesson lesson, int step) {
    lesson_ = std::move(lesson);
    stage_.forgetExample();
    steps_->clear();
    for (const LessonStep& each : lesson_.steps) {
        steps_->addItem(QString::number(steps_->count() + 1) + "  " + each.title);
    }
    steps_->setToolTip(plainToolTip(lesson_.title));
    goTo(std::min(step, steps_->count() - 1));
    next_->setFocus();
}

bool LessonPlayer::answerIsHidden() const {
    return lesson_.steps[step_].answer && !revealed_;
}

void LessonPlayer::goTo(int step) {
    step_ = step;
    revealed_ = false;
    steps_->setCurrentIndex(step);
    page_ = new StepPage(lesson_.steps[step]);
    scroll_->setWidget(page_);
    QWidget* before = scroll_;
    for (QWidget* choice : page_->findChildren<QAbstractButton*>()) {
        setTabOrder(std::exchange(before, choice), choice);
    }
    setScene();
}

void LessonPlayer::advance() {
    if (answerIsHidden()) {
        revealed_ = true;
        QWidget* answer = page_->reveal();
        // Once the page has been laid out again.
        QTimer::singleShot(30, answer, [this, answer] { scroll_->verticalScrollBar()->setValue(answer->y() - 8); });
        setScene();
    } else if (step_ + 1 < steps_->count()) {
        goTo(step_ + 1);
    } else {
        emit left();
    }
}

void LessonPlayer::setScene() {
    back_->setEnabled(step_ > 0);
    next_->setText(answerIsHidden() ? tr("Show the Answer") : step_ + 1 < steps_->count() ? tr("Next") : tr("Finish"));
    waiting_->start();
    const LessonStep& step = lesson_.steps[step_];
    stage_.setScene(revealed_ ? step.answer->scene : step.opening.scene);
}

} // namespace oddscope::ui
