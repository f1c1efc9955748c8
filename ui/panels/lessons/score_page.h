#pragma once

#include "ui/panels/lessons/workbook.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace oddscope::ui {

/// The end of a lesson with exercises: the score, and the way to hand the answers in.
class ScorePage : public QWidget {
    Q_OBJECT

public:
    /// The lesson must outlive this.
    ScorePage(const Lesson& lesson, Workbook workbook);

    void showMarks();

private:
    void save();
    void askAndClear();

    const Lesson& lesson_;
    Workbook workbook_;
    QLabel* score_;
    QLabel* marks_;
    QLineEdit* learner_;
    QLabel* saved_;
};

} // namespace oddscope::ui
