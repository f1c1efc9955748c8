#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QMenu;
class QToolBar;

namespace oddscope::ui {

class Document;
class ProbabilityModel;
class ProbabilityTable;

/// A variable's table under its title and tools.
class TableEditor : public QWidget {
    Q_OBJECT

public:
    explicit TableEditor(Document& document);

    /// Catches up with the Document. `variable` may be -1 for none.
    void showVariable(int variable);
    void applyTheme();
    /// All that can be done to the table, for the window's Edit menu.
    QAction* menuAction() const;

private:
    QAction* makeAction(const char* name, const QString& text, const QKeySequence& keys,
                        const std::function<void(ProbabilityTable*)>& act);
    QToolBar* makeTools();
    void updateTools();
    void fillInFromCauses();

    Document& document_;
    ProbabilityModel* model_;
    ProbabilityTable* table_;
    QLabel* title_;
    QMenu* menu_;
    QAction* showUnbalanced_ = nullptr;
    QAction* normaliseAll_ = nullptr;
    QAction* fillIn_ = nullptr;
    QList<QAction*> needSelection_;
    bool following_ = false; ///< while the table follows the Document, and so has nothing to tell it
};

} // namespace oddscope::ui
