#pragma once

#include "ui/panels/lessons/lesson_stage.h"
#include "ui/panels/lessons/workbook.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QTimer;

namespace oddscope::ui {

class Banner;

/// Steps through one lesson.
class LessonPlayer : public QWidget {
    Q_OBJECT

public:
    LessonPlayer(Document& document, Theatre& theatre);

    void play(Lesson lesson, const QString& title, int step);
    int step() const { return step_; }

signals:
    /// The learner has finished, or wants the list again.
    void left();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void goTo(int step);
    void advance();
    /// For a clicker: reads on where the words are longer than the panel, and then advances.
    void pageDown();
    void leave();
    QWidget* makePage();
    bool showsScore() const { return step_ == std::ssize(lesson_.steps); }
    bool answerIsHidden() const;
    void setScene();

    Document& document_;
    Lesson lesson_;
    Workbook workbook_{QString()};
    int step_ = 0;
    bool revealed_ = false;
    LessonStage stage_;
    QLabel* title_;
    QComboBox* steps_;
    Banner* banner_;
    QScrollArea* scroll_;
    QPushButton* back_;
    QPushButton* next_;
    QTimer* waiting_;
};

} // namespace oddscope::ui
