#pragma once

#include "ui/document/panel.h"

namespace oddscope::ui {

class TableEditor;
class VariableForm;

/// Edits the current variable: its name, label, states and table.
class VariablePanel : public Panel {
    Q_OBJECT

public:
    explicit VariablePanel(Document& document, QWidget* parent = nullptr);

protected:
    void refresh(Changes changes) override;

private:
    /// It is one line high until a variable of the project has been selected.
    void unfold();

    VariableForm* form_;
    TableEditor* table_;
    EmptyState* state_;
};

} // namespace oddscope::ui
