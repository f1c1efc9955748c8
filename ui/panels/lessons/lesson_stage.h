#pragma once

#include "ui/panels/lessons/lesson.h"

#include <QObject>

namespace oddscope::ui {

class Document;

/// Makes the window show a lesson's scene. It replaces the open project only once the user has agreed to leave it.
class LessonStage : public QObject {
    Q_OBJECT

public:
    LessonStage(Document& document, Theatre& theatre);

    void setScene(LessonScene scene);
    /// From now on, whatever the project holds counts as the user's own work.
    void forgetExample() { opened_.reset(); }
    /// Gives the user their panels and settings back, and their own project its threshold.
    void leave();

signals:
    /// Not emitted if the user chooses to keep their project.
    void sceneSet();

private:
    bool holds(const Project& example) const;
    bool onlyTriedOut() const;
    void takeBackOwnEdit();
    void arrange();
    void arrangeExample(const LessonScene& scene);
    void arrangeFocus();
    void arrangeViews(const LessonScene& scene);

    Document& document_;
    Theatre& theatre_;
    std::shared_ptr<const Project> ownEdit_; ///< the project as the last change of threshold left it
    std::shared_ptr<const Project> opened_;  ///< the example of the last scene, unless it is the user's own
    LessonScene scene_;
    std::optional<double> usersConfidence_; ///< from before the first scene
    bool compiling_ = false;
};

} // namespace oddscope::ui
