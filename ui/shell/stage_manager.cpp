#include "ui/shell/stage_manager.h"

#include "ui/common/empty_state.h"
#include "ui/common/theme.h"
#include "ui/document/document.h"
#include "ui/shell/workspace_stack.h"
#include "ui/workspaces/workspace.h"

#include <QAbstractButton>
#include <QAction>
#include <QDockWidget>
#include <QEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

#include <algorithm>

namespace oddscope::ui {
namespace {

const ViewName& nameOfView(View view) {
    return viewNames()[static_cast<std::size_t>(view)];
}

/// Where a lesson's word stands for a whole workspace, the panel that the word names.
QString panelName(View view) {
    switch (view) {
    case View::Model:
        return "networkEditor";
    case View::Explain:
        return "diagram";
    case View::Cases:
        return "casesPanel";
    default:
        return nameOfView(view).objectName;
    }
}

/// What stays beside a view in presentation mode, since the view says little without it.
std::vector<View> companionsOf(View view, const Selection& selection) {
    switch (view) {
    case View::Model:
        return selection.variables.empty() ? std::vector<View>() : std::vector{View::Tables};
    case View::Tables:
    case View::Classifier:
        return {View::Model};
    case View::Explain:
    case View::Why:
    case View::NextTests:
    case View::ExplainedNetwork:
        return {View::Instance};
    case View::Instance:
    case View::SufficientReasons:
    case View::McExplanations:
    case View::ContrastiveReasons:
    case View::Properties:
    case View::Rules:
    case View::Bias:
    case View::Robustness:
    case View::Compare:
        return {View::Diagram};
    default:
        return {};
    }
}

/// Several workspaces have these, and alone they mean Explain's.
bool isShared(View view) {
    return view == View::Explain || view == View::Instance || view == View::ExplainedNetwork;
}

/// Turns to the pages that hold `wanted`.
void bringUp(QWidget* wanted) {
    // From the inside out, so that no page is shown, and set to work, only to be replaced.
    for (QWidget* part = wanted; part; part = part->parentWidget()) {
        if (auto* pages = qobject_cast<QStackedWidget*>(part->parentWidget())) {
            if (auto* tabs = qobject_cast<QTabWidget*>(pages->parentWidget())) {
                tabs->setCurrentWidget(part);
            } else if (!qobject_cast<EmptyState*>(pages)) {
                pages->setCurrentWidget(part);
            }
        } else if (qobject_cast<QDockWidget*>(part)) {
            part->show();
        }
    }
}

void setSwitch(QObject& control, bool on) {
    if (control.property("checked").toBool() != on) {
        QMetaObject::invokeMethod(&control, qobject_cast<QAction*>(&control) ? "trigger" : "click");
    }
}

} // namespace

StageManager::StageManager(Document& document, WorkspaceStack& stack, QWidget& classifierDock, QObject* parent)
    : QObject(parent), document_(document), stack_(stack), classifierDock_(classifierDock) {}

bool StageManager::presenting() {
    return theme().scale > 1;
}

QWidget* StageManager::panelOf(View view) const {
    if (view == View::Classifier) {
        return &classifierDock_;
    }
    const QString name = panelName(view);
    auto* panel = stack_.currentWidget()->findChild<QWidget*>(name);
    const QString borrowed = stack_.currentName() + name.left(1).toUpper() + name.mid(1);
    return panel ? panel : stack_.currentWidget()->findChild<QWidget*>(borrowed);
}

QObjectList StageManager::controlsOf(const SceneSwitch& which) const {
    return stack_.currentWidget()->findChildren<QObject*>(which.objectName) +
           document_.findChildren<QObject*>(which.objectName);
}

void StageManager::arrange(const StageChoice& choice) {
    QWidgetList kept;
    for (const View view : choice.views) {
        if (QWidget* panel = panelOf(view)) {
            kept.prepend(panel); // where two share their tabs, the first is brought up last
        } else {
            document_.navigation().announce(tr("This workspace has no view “%1”.").arg(nameOfView(view).word));
        }
    }
    std::ranges::for_each(kept, bringUp);
    if (!choice.alone && choice.views.size() == 1) {
        for (const View companion : companionsOf(choice.views.front(), document_.pointing().selection())) {
            kept.append(panelOf(companion));
        }
        kept.removeAll(nullptr);
    }
    // Until a table is open there are no scores, and the learner needs the panel that opens one.
    if (QWidget* cases = panelOf(View::Cases);
        cases && !kept.isEmpty() && document_.subject().tableFile().path.isEmpty()) {
        kept.append(cases);
    }
    if (!kept.isEmpty() && (choice.alone || presenting())) {
        keepOnly(kept);
        for (const QWidget* panel : kept) {
            takeAwayTabs(*panel);
        }
        emit changed();
    } else if (kept.isEmpty()) {
        rest();
    }
    setSwitches(choice);
    choice_ = choice;
}

void StageManager::setSwitches(const StageChoice& choice) {
    for (const auto& [word, on] : choice.switches) {
        for (QObject* control : controlsOf(*std::ranges::find(sceneSwitches, word, &SceneSwitch::word))) {
            if (std::ranges::none_of(switched_, [&](const auto& known) { return known.first == control; })) {
                switched_.append({control, control->property("checked").toBool()});
            }
            setSwitch(*control, on);
        }
    }
}

void StageManager::giveBack() {
    for (const auto& [control, on] : std::exchange(switched_, {})) {
        if (control) {
            setSwitch(*control, on);
        }
    }
    rest();
}

/// A scene has chosen its page, and in large type a row of tabs seldom fits beside a lesson.
void StageManager::takeAwayTabs(const QWidget& panel) {
    for (QWidget* part = panel.parentWidget(); part != &stack_ && stack_.isAncestorOf(part);
         part = part->parentWidget()) {
        if (qobject_cast<QStackedWidget*>(part)) {
            for (QWidget* beside : part->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                if (qobject_cast<QTabBar*>(beside) || beside->objectName() == "tabRow") {
                    takeAway(beside);
                }
            }
        }
    }
}

/// Whether a scene has to name the view, which it need not if the workspace always shows it.
bool StageManager::needsNaming(View view, const QWidget& panel) const {
    if (keepsOnlySome_ || stack_.currentName() == nameOfView(view).objectName) {
        return true;
    }
    for (const QWidget* part = &panel; part && part != &stack_; part = part->parentWidget()) {
        if (qobject_cast<const QStackedWidget*>(part) && !qobject_cast<const EmptyState*>(part)) {
            return true;
        }
    }
    return false;
}

StageChoice StageManager::arrangement() const {
    StageChoice choice{.alone = keepsOnlySome_};
    for (const ViewName& name : viewNames()) {
        const QWidget* panel = name.word ? panelOf(name.view) : nullptr;
        if (panel && panel->isVisible() && needsNaming(name.view, *panel)) {
            choice.views.push_back(name.view);
        }
    }
    if (stack_.currentName() != "explain") {
        std::ranges::stable_partition(choice.views, std::not_fn(isShared));
    }
    for (const SceneSwitch& each : sceneSwitches) {
        for (const QObject* control : controlsOf(each)) {
            // What the document holds is about all diagrams.
            const QWidget* view =
                control->parent() == &document_ ? panelOf(View::Diagram) : qobject_cast<QWidget*>(control->parent());
            if (view && view->isVisible()) {
                choice.switches[each.word] = control->property("checked").toBool();
            }
        }
    }
    return choice;
}

void StageManager::keepOnly(const QWidgetList& kept) {
    showAll();
    const auto isKept = [&](const QWidget* panel) {
        return std::ranges::any_of(kept,
                                   [&](const QWidget* each) { return panel == each || panel->isAncestorOf(each); });
    };
    for (QWidget* panel : kept) {
        for (QWidget* part = panel; stack_.isAncestorOf(part); part = part->parentWidget()) {
            if (const auto* splitter = qobject_cast<QSplitter*>(part->parentWidget())) {
                for (int index = 0; index < splitter->count(); ++index) {
                    if (!isKept(splitter->widget(index))) {
                        takeAway(splitter->widget(index));
                    }
                }
            } else if (const auto* tabs = qobject_cast<QTabWidget*>(part->parentWidget());
                       tabs && part->findChild<QTabBar*>()) {
                takeAway(tabs->tabBar()); // one row of tabs is enough
            }
        }
    }
    if (!isKept(&classifierDock_)) {
        takeAway(&classifierDock_);
    }
    keepsOnlySome_ = true;
    settle();
}

void StageManager::takeAway(QWidget* panel) {
    if (!panel->isHidden()) {
        panel->hide();
        panel->installEventFilter(this);
        away_.append(panel);
    }
}

void StageManager::showAll() {
    for (QWidget* panel : std::exchange(away_, {})) {
        if (panel) {
            panel->removeEventFilter(this);
            panel->show();
        }
    }
    choice_ = {};
    keepsOnlySome_ = false;
    settle();
}

void StageManager::reveal(QWidget* wanted) {
    showAll();
    bringUp(wanted);
    rest(wanted);
}

void StageManager::rest(const QWidget* wanted) {
    showAll();
    QWidget* minor = presenting() && stack_.currentName() == "explain" ? panelOf(View::ExplainedNetwork) : nullptr;
    if (minor && minor != wanted && qobject_cast<QSplitter*>(minor->parentWidget())) {
        takeAway(minor);
        settle();
    }
}

void StageManager::settle() {
    if (Workspace* workspace = stack_.currentWorkspace()) {
        workspace->arrange();
    }
    emit changed();
}

/// A workspace may show a panel by itself as the project changes. Only the user shows the classifier's.
bool StageManager::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShowToParent && watched == &classifierDock_) {
        away_.removeAll(&classifierDock_);
        emit changed();
    } else if (event->type() == QEvent::ShowToParent) {
        static_cast<QWidget*>(watched)->hide();
    }
    return false;
}

} // namespace oddscope::ui
