#include "ui/panels/algorithm/step_controls.h"

#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/algorithm/block_study.h"

#include <QEvent>
#include <QPushButton>
#include <QSlider>
#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr int playMilliseconds = 600;

} // namespace

StepControls::StepControls(BlockStudy& study, const QWidget& page, const QString& jumpText) : study_(study) {
    const QByteArray name = page.objectName().toUtf8();
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const char* suffix, const QString& text) {
        auto* button = named(new QPushButton(text), (name + suffix).constData(), text);
        row->addWidget(button);
        return button;
    };
    QPushButton* back = addButton("Back", tr("Back"));
    QPushButton* forward = addButton("Forward", tr("Step"));
    play_ = addButton("Play", tr("Play"));
    jumpButton_ = addButton("Jump", jumpText);
    slider_ = named(new QSlider(Qt::Horizontal), (name + "Slider").constData(), tr("Step"));
    slider_->setRange(1, 1);
    counter_ = named(new QLabel, (name + "Counter").constData(), {});
    story_ = named(headingLabel(), (name + "Story").constData(), {});
    story_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    story_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    row->addWidget(slider_, 1);
    row->addWidget(counter_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(story_);

    const auto goByHand = [this](int step) {
        setPlaying(false);
        goTo(step);
    };
    back->setAutoRepeat(true);
    forward->setAutoRepeat(true);
    connect(back, &QPushButton::clicked, this, [=, this] { goByHand(present() - 1); });
    connect(forward, &QPushButton::clicked, this, [=, this] { goByHand(present() + 1); });
    connect(jumpButton_, &QPushButton::clicked, this, [=, this] { goByHand(static_cast<int>(jump_.value_or(0)) + 1); });
    connect(slider_, &QSlider::valueChanged, this, goByHand);
    connect(play_, &QPushButton::clicked, this, [this] {
        setPlaying(!player_.isActive());
        if (player_.isActive()) {
            goTo(present() % slider_->maximum() + 1);
        }
    });
    player_.setInterval(playMilliseconds);
    player_.callOnTimeout(this, [this] {
        goTo(present() + 1);
        setPlaying(present() < slider_->maximum());
    });

    Document& document = study.document();
    document.navigation().algorithm.follow(this, [this, &page](const AlgorithmChoice& choice) {
        if (page.isVisible() && std::exchange(step_, choice.step) != choice.step) {
            setPlaying(false);
        }
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Replaced)) {
            step_ = 1;
            setPlaying(false);
        }
    });
}

std::size_t StepControls::stepAmong(std::size_t count) const {
    return std::clamp<std::size_t>(std::max(step_, 1), 1, count) - 1;
}

void StepControls::showStep(std::size_t count, std::optional<std::size_t> jump, const QString& story) {
    const QSignalBlocker blocker(slider_);
    slider_->setMaximum(static_cast<int>(count));
    slider_->setValue(present());
    const QString counter = tr("Step %L1 of %L2");
    counter_->setText(counter.arg(present()).arg(count));
    // So that the slider keeps its length under the pointer.
    counter_->setMinimumWidth(fontMetrics().horizontalAdvance(counter.arg(count).arg(count)) + 4);
    jump_ = jump;
    jumpButton_->setEnabled(jump.has_value());
    story_->setText(story);
}

int StepControls::present() const {
    return std::clamp(step_, 1, slider_->maximum());
}

void StepControls::goTo(int step) {
    step_ = std::clamp(step, 1, slider_->maximum());
    study_.setStep(step_);
}

void StepControls::setPlaying(bool playing) {
    if (playing) {
        player_.start();
    } else {
        player_.stop();
    }
    play_->setText(playing ? tr("Pause") : tr("Play"));
    play_->setAccessibleName(play_->text());
}

void StepControls::showEvent(QShowEvent* /*event*/) {
    // A page that has only a message shows its content for a moment in each refresh, and setting a step refreshes it.
    if (study_.choice().step != step_) {
        study_.setStep(step_);
    }
}

void StepControls::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

void StepControls::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        story_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    }
}

} // namespace oddscope::ui
