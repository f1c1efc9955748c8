#pragma once

#include "ui/panels/lessons/lesson_stage.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QScrollArea;
class QTimer;

namespace oddscope::ui {

class Banner;
class StepPage;

/// Steps through one lesson.
class LessonPlayer : public QWidget {
    Q_OBJECT

public:
    explicit LessonPlayer(Document& document);

    void play(Lesson lesson, int step = 0);
    int step() const { return step_; }

signals:
    /// The learner has finished, or wants the list again.
    void left();

private:
    void goTo(int step);
    void advance();
    bool answerIsHidden() const;
    void setScene();

    Lesson lesson_;
    int step_ = 0;
    bool revealed_ = false;
    LessonStage stage_;
    QComboBox* steps_;
    Banner* banner_;
    QScrollArea* scroll_;
    StepPage* page_ = nullptr;
    QPushButton* back_;
    QPushButton* next_;
    QTimer* waiting_;
};

} // namespace oddscope::ui
