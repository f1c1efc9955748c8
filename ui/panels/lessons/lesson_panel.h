#pragma once

#include "ui/document/panel.h"

class QStackedWidget;
class QVBoxLayout;

namespace oddscope::ui {

class Banner;
class LessonPlayer;
class Theatre;

/// The side panel that lists the lessons and plays one.
class LessonPanel : public Panel {
    Q_OBJECT

public:
    LessonPanel(Document& document, Theatre& theatre);

    /// Plays a lesson file or resource, or says what is wrong with it.
    void openLesson(const QString& path);
    /// Asks what to call the view that is on screen, and appends it to a lesson file.
    void addStep();

protected:
    void refresh(Changes changes) override;

private:
    struct Listing {
        QString path;
        QString title;
        QString summary;
    };

    void listLessons();
    void addListing(const Listing& listing, const QByteArray& name);
    void rememberFile(const QString& path);

    Theatre& theatre_;
    Banner* problem_;
    QStackedWidget* pages_;
    QVBoxLayout* list_;
    LessonPlayer* player_;
    QList<Listing> shipped_;
    QString path_;
};

} // namespace oddscope::ui
