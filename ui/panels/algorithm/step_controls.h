#pragma once

#include <QTimer>
#include <QWidget>

#include <optional>

class QLabel;
class QPushButton;
class QSlider;

namespace oddscope::ui {

class BlockStudy;

/// The buttons and the slider of a stepper, and the sentence that says what its step does. The parts are named after
/// the page, with "Back", "Forward", "Play", "Jump", "Slider" and "Story". While the page is shown, its step is the
/// study's.
class StepControls : public QWidget {
    Q_OBJECT

public:
    StepControls(BlockStudy& study, const QWidget& page, const QString& jumpText);

    /// From 0, in a run of `count` steps.
    std::size_t stepAmong(std::size_t count) const;
    /// `jump` is where the button of that name leads, if anywhere.
    void showStep(std::size_t count, std::optional<std::size_t> jump, const QString& story);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// From 1.
    void goTo(int step);
    int present() const;
    void setPlaying(bool playing);

    BlockStudy& study_;
    int step_ = 1;
    std::optional<std::size_t> jump_;
    QTimer player_;
    QPushButton* play_;
    QPushButton* jumpButton_;
    QSlider* slider_;
    QLabel* counter_;
    QLabel* story_;
};

} // namespace oddscope::ui
