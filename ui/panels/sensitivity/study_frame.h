#pragma once

#include "ui/document/panel.h"
#include "ui/panels/sensitivity/study.h"

class QLabel;
class QMenu;
class QPushButton;

namespace oddscope::ui {

/// Chooses the target and the evidence above the views in `content`, and shades the network for any view of it.
class StudyFrame : public Panel {
    Q_OBJECT

public:
    /// `corner` ends the line of the question, and stays when there is no classifier to ask about.
    StudyFrame(StudySource& source, QWidget* content, QWidget* corner);

protected:
    void refresh(Changes changes) override;

private:
    QPushButton* addMenuButton(const char* name, const QString& accessibleName, void (StudyFrame::*fill)(QMenu&));
    void fillTargetMenu(QMenu& menu);
    void fillEvidenceMenu(QMenu& menu);
    void showQuestion();
    void shadeNetwork();

    StudySource& source_;
    StudyPtr study_;
    QPushButton* target_;
    QPushButton* evidence_;
    QLabel* answer_;
    QPushButton* typical_;
    QLabel* others_;
    QWidget* question_;
    EmptyState* emptyState_;
};

} // namespace oddscope::ui
