#pragma once

#include "ui/workspaces/workspace.h"

class QSplitter;
class QTabWidget;

namespace oddscope::ui {

class ExplainWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ExplainWorkspace(Document& document);

    /// Only a tall window shows the diagram and the network at once; otherwise they take turns. Where three columns
    /// would be squeezed, as beside a lesson, the diagram moves below the answers, and the network joins their tabs.
    void arrange() override;

private:
    QWidget* makeAnswers();
    void placeNetwork(QWidget* home);
    bool hasDiagram() const;
    /// Until there is a diagram, the network is the picture on which answers light up.
    void choosePicture();

    QTabWidget* tabs_;
    QTabWidget* pictureTabs_;
    bool hadDiagram_ = false;
    bool tight_ = false;
    QWidget* network_ = nullptr;
    QWidget* networkHome_ = nullptr;
    QSplitter* pictures_ = nullptr;
    QSplitter* main_ = nullptr;
};

} // namespace oddscope::ui
