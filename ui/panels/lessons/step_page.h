#pragma once

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace oddscope::ui {

struct LessonStep;

/// The words of one step: its text, the choices to predict from, and the answer once it is revealed.
class StepPage : public QWidget {
    Q_OBJECT

public:
    explicit StepPage(const LessonStep& step);

    /// Returns the top of what appears.
    QWidget* reveal();

private:
    void addChoice(const QString& markdown);

    std::vector<bool> right_;
    QButtonGroup* choices_;
    QList<QLabel*> marks_;
    QLabel* verdict_;
    QLabel* answer_;
};

} // namespace oddscope::ui
