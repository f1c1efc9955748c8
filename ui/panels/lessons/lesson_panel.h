#pragma once

#include "ui/document/panel.h"

class QStackedWidget;
class QVBoxLayout;

namespace oddscope::ui {

class Banner;
class LessonPlayer;

/// The side panel that lists the lessons and plays one.
class LessonPanel : public Panel {
    Q_OBJECT

public:
    explicit LessonPanel(Document& document, QWidget* parent = nullptr);

    /// Plays a lesson file or resource, or says what is wrong with it.
    void openLesson(const QString& path);

protected:
    void refresh(Changes changes) override;

private:
    void listLessons();

    Banner* problem_;
    QStackedWidget* pages_;
    QVBoxLayout* list_;
    LessonPlayer* player_;
    QString path_;
};

} // namespace oddscope::ui
