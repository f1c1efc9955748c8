#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace oddscope {
struct Probability;
} // namespace oddscope

namespace oddscope::ui {

enum class CheckResult { Holds, Fails, Open };

/// A tick, a cross or a dash, as an icon in the theme's colour for it.
QIcon verdictIcon(CheckResult verdict);

/// A sentence about the sampling; empty for an exact value.
QString samplingNote(const Probability& probability);

/// An answer in a sentence, with a button for its counterexample.
class VerdictLine : public QWidget {
    Q_OBJECT

public:
    explicit VerdictLine(const char* name, const QString& accessibleName);

    /// The button shows when there is a `showCounterexample`.
    void setVerdict(CheckResult verdict, const QString& text, std::function<void()> showCounterexample = {});
    QString text() const;

private:
    QLabel* symbol_;
    QLabel* label_;
    QPushButton* button_;
    std::function<void()> showCounterexample_;
};

} // namespace oddscope::ui
