#pragma once

#include "core/network/edit/roles.h"

#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace oddscope::ui {

class Document;
class EditCanvas;
class Panel;

/// The actions of an EditCanvas, for its tool bar, its context menu and the window's menus. Their keys work while the
/// canvas has the focus.
class NetworkActions : public QObject {
    Q_OBJECT

public:
    /// Adds the actions to the menus of `panel`.
    NetworkActions(Panel& panel, EditCanvas& canvas);

    void fill(QToolBar& toolBar) const;
    /// Enables and checks the actions to suit what is selected.
    void update();
    void updateIcons();

private:
    QAction* make(const char* name, const QString& text, const QKeySequence& keys, const std::function<void()>& act);
    void makeEditActions();
    void makeRoleActions();
    void makeArrangeMenu();
    void makeViewActions();
    void showMenu(QPoint onScreen, QPointF centre);
    void addVariableMenus(QMenu& menu, int variable);
    QPointF viewCentre() const;

    Panel& panel_;
    Document& document_;
    EditCanvas& canvas_;
    QAction* add_ = nullptr;
    QAction* arc_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* addClass_ = nullptr;
    QAction* cut_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* paste_ = nullptr;
    QAction* delete_ = nullptr;
    QAction* selectAll_ = nullptr;
    QAction* clearEvidence_ = nullptr;
    QList<QAction*> zooms_;
    QList<std::pair<VariableRole, QAction*>> roles_;
    QList<QAction*> alignments_;
    QMenu* arrange_ = nullptr;
};

} // namespace oddscope::ui
