#pragma once

#include "ui/document/change.h"

#include <QWidget>

namespace oddscope::ui {

class Derivation;
class Document;
class EmptyState;

/// The menus of the window that panels add to.
enum class Menu { Export, Edit, View, Diagram };

/// A view of the Document that does no work while it is hidden.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// refresh() is called for the changes in `interests`, and always for Replaced and Theme.
    Panel(Document& document, Changes interests, QWidget* parent = nullptr);

    Document& document() const { return document_; }

    /// The window lists the action, and its shortcut works, while this panel's workspace is the current one.
    void addMenuAction(Menu menu, QAction* action);
    /// Of this panel and the panels inside it, with a null between one panel's and the next.
    QList<QAction*> menuActions(Menu menu) const;

    /// Catches up at once, even while hidden, as before an export.
    void refreshNow();
    /// The same with Change::Theme, for a plot that is exported in other colours.
    void restyleNow();

protected:
    /// Gets all that has changed since the last call, which at first is everything. It is called on being shown, and
    /// otherwise from the event loop, so it may rebuild the very widget that made the change. Until then the Document
    /// is ahead of the panel: paint, and answer a model's questions, from a ProjectPtr that was kept here.
    virtual void refresh(Changes changes) = 0;
    /// Asks for a refresh for a reason of the panel's own. It gets only what has really changed, which may be nothing.
    void refreshLater();
    /// Refreshes when its value comes, and cancels its work when the Document has moved on.
    void watch(Derivation& derivation);

    /// Fills the panel with `content`, or with the words that stand in for it.
    EmptyState* fillWith(QWidget* content);

    /// Each shows the content and returns true if the Document has what is named. If not, it says what to do next.
    /// They depend on `modelChanges`; the last also on Compilation and CompileState.
    bool requireNetwork(EmptyState& state);
    bool requireClassifier(EmptyState& state);
    bool requireCompilation(EmptyState& state);

    void showEvent(QShowEvent* event) override;

private:
    void note(Changes changes);

    Document& document_;
    Changes pending_ = everyChange;
    bool wantsRefresh_ = true;
    bool scheduled_ = false;
    QList<std::pair<Menu, QAction*>> menuActions_;
};

} // namespace oddscope::ui
