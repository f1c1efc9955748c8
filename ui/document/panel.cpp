#include "ui/document/panel.h"

#include "ui/common/empty_state.h"
#include "ui/common/theme.h"
#include "ui/document/document.h"
#include "ui/jobs/busy.h"

#include <QVBoxLayout>

namespace oddscope::ui {

Panel::Panel(Document& document, Changes interests, QWidget* parent) : QWidget(parent), document_(document) {
    connect(&document, &Document::changed, this, [this, interests](Changes changes) {
        if (changes.testAnyFlags(interests | Change::Replaced)) {
            note(changes);
        }
    });
    connect(themeSignals(), &ThemeSignals::changed, this, [this] { note(Change::Theme); });
}

void Panel::addMenuAction(Menu menu, QAction* action) {
    menuActions_.append({menu, action});
}

QList<QAction*> Panel::menuActions(Menu menu) const {
    QList<const Panel*> panels = {this};
    panels.append(findChildren<const Panel*>());
    QList<QAction*> actions;
    for (const Panel* panel : panels) {
        if (!actions.isEmpty() && actions.last()) {
            actions.append(nullptr);
        }
        for (const auto& [place, action] : panel->menuActions_) {
            if (place == menu) {
                actions.append(action);
            }
        }
    }
    if (!actions.isEmpty() && !actions.last()) {
        actions.removeLast();
    }
    return actions;
}

void Panel::refreshNow() {
    if (std::exchange(wantsRefresh_, false)) {
        refresh(std::exchange(pending_, {}));
    }
}

void Panel::restyleNow() {
    note(Change::Theme);
    refreshNow();
}

void Panel::note(Changes changes) {
    pending_ |= changes;
    refreshLater();
}

void Panel::watch(Derivation& derivation) {
    connect(&derivation, &Derivation::changed, this, &Panel::refreshLater);
    connect(&document_, &Document::changed, &derivation, &Derivation::cancelIfStale);
}

void Panel::refreshLater() {
    wantsRefresh_ = true;
    if (scheduled_ || !isVisible()) {
        return;
    }
    scheduled_ = true;
    QMetaObject::invokeMethod(
        this,
        [this, busy = std::make_shared<Busy>()] {
            scheduled_ = false;
            if (isVisible()) {
                refreshNow();
            }
        },
        Qt::QueuedConnection);
}

EmptyState* Panel::fillWith(QWidget* content) {
    auto* state = new EmptyState(content);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(state);
    return state;
}

bool Panel::requireNetwork(EmptyState& state) {
    if (document_.network().size() == 0) {
        state.showMessage(tr("There is no network yet. Open a file or an example, or draw one in the Model workspace."),
                          tr("Go to the Start Page"), [this] { document_.navigation().show(View::Start); });
        return false;
    }
    if (!document_.networkProblem().isEmpty()) {
        state.showMessage(document_.networkProblem(), tr("Mend the Network"),
                          [this] { document_.navigation().show(View::Model); });
        return false;
    }
    state.showContent();
    return true;
}

bool Panel::requireClassifier(EmptyState& state) {
    if (document_.classifierProblem().isEmpty() || !document_.networkProblem().isEmpty()) {
        return requireNetwork(state);
    }
    state.showMessage(document_.classifierProblem(), tr("Set Up the Classifier"),
                      [this] { document_.navigation().show(View::Classifier); });
    return false;
}

bool Panel::requireCompilation(EmptyState& state) {
    if (document_.compilation()) {
        state.showContent();
        return true;
    }
    if (!document_.classifierProblem().isEmpty()) {
        return requireClassifier(state);
    }
    if (document_.compiling()) {
        state.showMessage(tr("Compiling…"));
    } else {
        state.showMessage(document_.lastCompilation() ? tr("The classifier has changed. Compile it again.")
                                                      : tr("Compile the classifier into a decision diagram first."),
                          tr("Compile"), [this] { document_.compile(); });
    }
    return false;
}

void Panel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refreshNow();
}

} // namespace oddscope::ui
