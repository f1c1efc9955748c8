#pragma once

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace oddscope::ui {

struct Lesson;

/// The words of one step: its text, the choices to predict from, and the answer once it is revealed.
class StepPage : public QWidget {
    Q_OBJECT

public:
    /// `exercise` stands under the words, and may be null.
    StepPage(const Lesson& lesson, int index, QWidget* exercise);

    /// Returns the top of what appears.
    QWidget* reveal();

private:
    void addChoice(const QString& markdown);

    std::vector<bool> right_;
    QButtonGroup* choices_;
    QList<QLabel*> marks_;
    QLabel* verdict_;
    QWidget* answer_ = nullptr;
};

} // namespace oddscope::ui
