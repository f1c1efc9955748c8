#pragma once

#include "ui/panels/lessons/workbook.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace oddscope::ui {

class Document;

/// Takes the answer to a step's exercise, has it judged, and notes it in the workbook.
class ExerciseBox : public QFrame {
    Q_OBJECT

public:
    /// `examination` must outlive this, so that an answer is still judged when the learner has moved on.
    ExerciseBox(Document& document, const LessonStep& step, Workbook workbook, QObject& examination);

signals:
    /// The outcome has been put into words.
    void told();

private:
    QString instruction() const;
    void addFeatures(const std::string& earlier);
    /// Throws InputError where the window holds none.
    std::string answer() const;
    void check();
    void tell(const QString& verdict, const QString& detail);
    void tell(const lessons::Judgement& judgement, const QString& detail);

    Document& document_;
    LessonStep step_;
    Workbook workbook_;
    QObject& examination_;
    QList<QCheckBox*> features_;
    QLineEdit* number_ = nullptr;
    QLabel* verdict_;
    QLabel* detail_;
};

} // namespace oddscope::ui
