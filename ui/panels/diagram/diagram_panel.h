#pragma once

#include "ui/document/panel.h"
#include "ui/jobs/job.h"
#include "ui/panels/diagram/scene/staging.h"

#include <QTimer>

class QLabel;

namespace oddscope::ui {

class Banner;
class DiagramView;
class FocusBar;
class PathNavigator;
class RowHeader;

/// The Document's diagram, or a focus of it, with the path of its instance and its highlight, and the tools to explore
/// and export it.
class DiagramPanel : public Panel {
    Q_OBJECT

public:
    explicit DiagramPanel(Document& document, QWidget* parent = nullptr);

protected:
    void refresh(Changes changes) override;

private:
    QWidget* makeContent();
    QWidget* makeToolBar();
    void makeMenuActions();
    /// Its shortcuts work while the focus is in this panel.
    QAction* makeAction(const char* name, const QString& text, const QList<QKeySequence>& shortcuts,
                        std::function<void()> act);

    void makeFocusActions();
    /// Each says in the content's place what is missing, and returns whether there is something to draw.
    bool requireWhole();
    bool requireFocus();

    /// For the Document as it is now, even if this panel is hidden and lags behind it. It has no compilation where
    /// there is nothing to draw.
    StageRequest presentRequest() const;
    void restage();
    void stageShown();
    void unfold(const std::vector<Node>& folds);
    void setDetail(int detail);
    void showSelection(bool follow);
    void updateTools();
    void updateMenus();

    Focusing& focusing_;
    DiagramView* view_;
    RowHeader* header_;
    PathNavigator* navigator_;
    Banner* banner_;
    FocusBar* focusBar_;
    QLabel* status_;
    EmptyState* emptyState_ = nullptr;
    QAction* previousPath_ = nullptr;
    QAction* nextPath_ = nullptr;
    QAction* unfoldMore_ = nullptr;
    QAction* foldAgain_ = nullptr;
    QAction* minimise_ = nullptr;
    QAction* showFocus_ = nullptr;
    QAction* pickFeatures_ = nullptr;
    QAction* showWhole_ = nullptr;
    QAction* textbook_ = nullptr;
    QAction* exportPicture_ = nullptr;
    QAction* exportData_ = nullptr;

    Job job_;
    StageRequest next_;     ///< gathers what the user asks for until a job can take it
    CompilationPtr staged_; ///< of the last request
    QTimer veilTimer_;      ///< a focus that comes at once is not worth a flicker
    bool restagePending_ = false;
    bool startAfresh_ = false; ///< whether the next job is to ignore what is on the screen
    QString pathNumber_;
    Instance numberedInstance_; ///< the instance that pathNumber_ is about
};

} // namespace oddscope::ui
