#pragma once

#include "ui/document/change.h"

#include <QToolBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace oddscope::ui {

class Document;

/// The tabs of the workspaces, the threshold, the side panels' switches, and Compile with its progress.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    ToolBar(Document& document, const QList<QAction*>& pages, const QList<QAction*>& sidePanels, QAction* compile,
            QAction* cancel);

    /// The threshold is offered here only while no other slider for it is in sight.
    void setThresholdWanted(bool wanted);

private:
    void showChangedInstances(Changes changes);
    void showState();

    Document& document_;
    QLabel* changed_;
    QProgressBar* progress_;
    QPushButton* button_;
    QAction* thresholdSlot_;
    QAction* progressSlot_;
    bool thresholdWanted_ = false;
};

} // namespace oddscope::ui
