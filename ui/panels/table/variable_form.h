#pragma once

#include "core/network/project.h"
#include "ui/document/compilation.h"

#include <QWidget>

#include <functional>

class QLineEdit;
class QListWidget;
class QToolButton;

namespace oddscope::ui {

class Document;

/// A variable's name, label and states.
class VariableForm : public QWidget {
    Q_OBJECT

public:
    explicit VariableForm(Document& document, QWidget* parent = nullptr);

    /// Catches up with the Document. `variable` may be -1 for none.
    void showVariable(int variable);

private:
    QWidget* makeStateList();
    QToolButton* makeButton(const char* name, const QString& face, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& act);
    const Variable& shown() const { return project_->network[variable_]; }
    /// Whether the Document's variable of that index still has what the fields were filled from.
    bool isUpToDate() const;
    void fillFields();
    /// Afterwards the fields show the Document's values, whether the edit was made or refused.
    bool edit(const QString& text, const std::function<void(Project&)>& mutate);
    void appendState();
    void moveCurrentState(int step);
    void updateButtons();

    Document& document_;
    ProjectPtr project_;
    int variable_ = -1;
    QLineEdit* name_;
    QLineEdit* label_;
    QListWidget* states_;
    QToolButton* remove_ = nullptr;
    QToolButton* up_ = nullptr;
    QToolButton* down_ = nullptr;
};

} // namespace oddscope::ui
