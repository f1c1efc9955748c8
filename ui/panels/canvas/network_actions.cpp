#include "ui/panels/canvas/network_actions.h"

#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/panel.h"
#include "ui/panels/canvas/edit_canvas.h"
#include "ui/panels/canvas/node_description.h"
#include "ui/panels/canvas/node_painter.h"
#include "ui/panels/canvas/placement.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>
#include <numeric>

namespace oddscope::ui {

NetworkActions::NetworkActions(Panel& panel, EditCanvas& canvas)
    : QObject(&panel), panel_(panel), document_(panel.document()), canvas_(canvas) {
    makeEditActions();
    makeRoleActions();
    makeArrangeMenu();
    makeViewActions();
    for (QAction* action :
         {cut_, copy_, paste_, delete_, selectAll_, add_, arc_, rename_, arrange_->menuAction(), clearEvidence_}) {
        panel.addMenuAction(Menu::Edit, action);
    }
    connect(&canvas, &EditCanvas::menuRequested, this, &NetworkActions::showMenu);
}

QAction* NetworkActions::make(const char* name, const QString& text, const QKeySequence& keys,
                              const std::function<void()>& act) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (!keys.isEmpty()) {
        action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), keys.toString(QKeySequence::NativeText)));
    }
    canvas_.addAction(action);
    connect(action, &QAction::triggered, this, [this, act] {
        canvas_.setFocus();
        panel_.refreshNow();
        act();
    });
    return action;
}

void NetworkActions::makeEditActions() {
    add_ = make("addVariable", tr("Add &Variable"), Qt::Key_N, [this] {
        // Below the current node, so that a network can be drawn from the top down with the keys alone.
        const NetworkScene& scene = canvas_.scene();
        canvas_.addVariable(scene.current < 0 ? viewCentre()
                                              : scene.nodes[scene.current].box.center() + QPointF(0, nodeWidth));
    });
    arc_ = make("drawArc", tr("Draw &Arc"), Qt::Key_A, [this] { canvas_.startArc(); });
    rename_ = make("renameVariable", tr("Re&name"), Qt::Key_F2, [this] { canvas_.rename(); });
    copy_ = make("copyVariables", tr("&Copy Variables"), QKeySequence::Copy, [this] { canvas_.commands().copy(); });
    cut_ = make("cutVariables", tr("Cu&t Variables"), QKeySequence::Cut, [this] {
        canvas_.commands().copy();
        canvas_.removeSelected();
    });
    paste_ = make("pasteVariables", tr("&Paste Variables"), QKeySequence::Paste,
                  [this] { canvas_.commands().paste(viewCentre()); });
    delete_ =
        make("deleteSelected", tr("&Delete from the Network"), Qt::Key_Delete, [this] { canvas_.removeSelected(); });
    delete_->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    selectAll_ = make("selectAllVariables", tr("&Select All Variables"), QKeySequence::SelectAll, [this] {
        std::vector<int> all(document_.network().variables.size());
        std::iota(all.begin(), all.end(), 0);
        document_.pointing().selectVariables(std::move(all));
    });
    clearEvidence_ =
        make("clearEvidence", tr("Clear &Evidence"), Qt::Key_E, [this] { document_.subject().clearEvidence(); });
}

void NetworkActions::makeRoleActions() {
    const auto add = [this](VariableRole role, const char* name, Qt::Key key, const QString& tip) {
        QAction* action = make(name, roleName(role), key, [this, role] {
            if (role == VariableRole::Class) {
                canvas_.commands().replaceClasses();
            } else {
                canvas_.commands().setRole(role);
            }
            panel_.refreshNow();
            update(); // a click on a role that they have already must not uncheck it
        });
        action->setCheckable(true);
        action->setToolTip(tr("%1 (%2)").arg(tip, action->shortcut().toString(QKeySequence::NativeText)));
        roles_.append({role, action});
    };
    add(VariableRole::Class, "makeClass", Qt::Key_C, tr("Make this the class, in place of the present one"));
    QAction* makeClass = roles_.first().second;
    makeClass->setIconText(makeClass->text());
    makeClass->setText(tr("Make This the Class"));
    addClass_ = make("addAsClass", tr("Add as Another Class"), QKeySequence(Qt::SHIFT | Qt::Key_C),
                     [this] { canvas_.commands().setRole(VariableRole::Class); });
    add(VariableRole::Feature, "makeFeature", Qt::Key_F, tr("The classifier observes the selected variables"));
    add(VariableRole::Hidden, "makeHidden", Qt::Key_H, tr("The selected variables are neither class nor feature"));
}

void NetworkActions::makeArrangeMenu() {
    arrange_ = new QMenu(tr("Arran&ge"), &panel_);
    arrange_->addAction(make("layOutNetwork", tr("Lay &Out the Network"), Qt::Key_L,
                             [this] { Placement::of(document_).layOutAgain(); }));
    arrange_->addSeparator();
    const auto add = [this](Alignment alignment, const char* name, const QString& text) {
        alignments_.append(make(name, text, {}, [this, alignment] { canvas_.commands().align(alignment); }));
    };
    add(Alignment::Left, "alignLeft", tr("Align &Left"));
    add(Alignment::Right, "alignRight", tr("Align &Right"));
    add(Alignment::Top, "alignTop", tr("Align &Top"));
    add(Alignment::Bottom, "alignBottom", tr("Align &Bottom"));
    add(Alignment::SpreadAcross, "spreadAcross", tr("Space Evenly &Across"));
    add(Alignment::SpreadDown, "spreadDown", tr("Space Evenly &Down"));
    arrange_->addActions(alignments_);
}

void NetworkActions::makeViewActions() {
    const auto add = [this](QAction* action) {
        zooms_ << action;
        panel_.addMenuAction(Menu::View, action);
    };
    add(make("zoomNetworkOut", tr("Zoom &Out"), Qt::Key_Minus, [this] { canvas_.zoomOut(); }));
    add(make("zoomNetworkIn", tr("Zoom &In"), Qt::Key_Plus, [this] { canvas_.zoomIn(); }));
    add(make("fitNetwork", tr("&Fit the Network"), Qt::Key_0, [this] { canvas_.fit(); }));
    zooms_.last()->setIconText(tr("Fit"));
}

void NetworkActions::fill(QToolBar& toolBar) const {
    toolBar.addActions({add_, arc_});
    toolBar.addSeparator();
    for (const auto& [role, action] : roles_) {
        toolBar.addAction(action);
    }
    toolBar.addSeparator();
    toolBar.addActions(zooms_);
    toolBar.addSeparator();
    toolBar.addActions({arrange_->menuAction(), clearEvidence_});
    for (QAction* action : zooms_) {
        toolBar.widgetForAction(action)->setAccessibleName(action->toolTip());
    }
    static_cast<QToolButton*>(toolBar.widgetForAction(arrange_->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

void NetworkActions::update() {
    const NetworkScene& scene = canvas_.scene();
    const auto selected = std::ranges::count_if(scene.nodes, &NetworkNode::selected);
    for (QAction* action : {arc_, rename_, cut_, copy_}) {
        action->setEnabled(selected > 0);
    }
    delete_->setEnabled(selected > 0 || scene.selectedArc);
    for (QAction* action : alignments_) {
        action->setEnabled(selected > 1);
    }
    for (const auto& [role, action] : roles_) {
        const auto hasRole = [wanted = role](const NetworkNode& node) { return node.selected && node.role == wanted; };
        action->setEnabled(selected > 0);
        action->setChecked(selected > 0 && std::ranges::count_if(scene.nodes, hasRole) == selected);
    }
    addClass_->setEnabled(selected > 0 && !roles_.first().second->isChecked());
    clearEvidence_->setEnabled(
        std::ranges::any_of(scene.nodes, [](const NetworkNode& node) { return node.observed != unobserved; }));
}

void NetworkActions::updateIcons() {
    for (const auto& [role, action] : roles_) {
        // The buttons are the drawing's legend too, so they keep their colours while they are disabled.
        QIcon icon = roleIcon(role);
        icon.addPixmap(icon.pixmap(64), QIcon::Disabled);
        action->setIcon(icon);
    }
}

void NetworkActions::showMenu(QPoint onScreen, QPointF centre) {
    auto* menu = new QMenu(&panel_);
    menu->setObjectName("networkMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Its items name variables by index.
    connect(&document_, &Document::changed, menu, [menu](Changes changes) {
        if (changes & Change::Structure) {
            menu->close();
        }
    });
    if (const int current = canvas_.scene().current; current >= 0) {
        for (const auto& [role, action] : roles_) {
            menu->addAction(action);
        }
        menu->addAction(addClass_);
        menu->addSeparator();
        addVariableMenus(*menu, current);
        menu->addActions({arc_, rename_, arrange_->menuAction()});
        menu->addSeparator();
        menu->addActions({cut_, copy_, delete_});
    } else if (canvas_.scene().selectedArc) {
        menu->addAction(delete_);
    } else {
        menu->addAction(tr("Add &Variable Here"), this, [this, centre] { canvas_.addVariable(centre); });
        menu->addAction(tr("&Paste Here"), this, [this, centre] { canvas_.commands().paste(centre); });
        menu->addActions({selectAll_, arrange_->menuAction(), clearEvidence_});
    }
    menu->popup(onScreen);
}

void NetworkActions::addVariableMenus(QMenu& menu, int variable) {
    const Variable& subject = document_.network()[variable];
    QMenu* observe = menu.addMenu(tr("&Observe"));
    for (int state = unobserved; state < subject.stateCount(); ++state) {
        const QString text = state == unobserved ? tr("Unobserved") : plainMenuText(toQt(subject.states[state]));
        QAction* action =
            observe->addAction(text, this, [this, variable, state] { document_.subject().observe(variable, state); });
        action->setCheckable(true);
        action->setChecked(document_.subject().evidence()[variable] == state);
    }
    QMenu* parents = menu.addMenu(tr("&Remove Arc From"));
    parents->setEnabled(!subject.parents.empty());
    for (const int parent : subject.parents) {
        parents->addAction(plainMenuText(document_.displayNames()[parent]), this,
                           [this, arc = Arc{parent, variable}] { canvas_.commands().removeArc(arc); });
    }
}

QPointF NetworkActions::viewCentre() const {
    return canvas_.toDrawing(canvas_.rect().center());
}

} // namespace oddscope::ui
