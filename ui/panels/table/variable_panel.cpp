#include "ui/panels/table/variable_panel.h"

#include "ui/common/empty_state.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/table/table_editor.h"
#include "ui/panels/table/variable_form.h"

#include <QApplication>
#include <QSplitter>
#include <QTimer>

namespace oddscope::ui {
namespace {

/// A splitter keeps the whole place of a part that does not stretch, even beyond that part's greatest height.
void setStretchy(QWidget& part, bool stretchy) {
    QSizePolicy policy = part.sizePolicy();
    policy.setVerticalStretch(stretchy ? 1 : 0);
    part.setSizePolicy(policy);
}

} // namespace

VariablePanel::VariablePanel(Document& document, QWidget* parent)
    : Panel(document, Change::Structure | Change::Tables | Change::Selection, parent),
      form_(new VariableForm(document)), table_(new TableEditor(document)),
      state_(fillWith(makeSplitter(Qt::Horizontal, "variableSplitter", {{form_, 290}, {table_, 700}}))) {
    identify(this, "variablePanel", tr("Variable"));
    setHelpTopic(this, "model#type-the-tables");
    addMenuAction(Menu::Edit, table_->menuAction());
}

void VariablePanel::refresh(Changes changes) {
    const Selection& selection = document().pointing().selection();
    const int last = selection.variables.empty() ? -1 : selection.variables.back();
    const int variable = selection.entry ? selection.entry->variable : last;
    if (variable < 0) {
        state_->showMessage(tr("Select a variable to edit its name, its states and its table."));
    } else {
        state_->showContent();
    }
    if (variable >= 0 || document().network().size() == 0) {
        unfold();
    } else if (changes & Change::Replaced) { // only then, so that the drawing does not jump with each click
        setFixedHeight(fontMetrics().height() + 18);
        setStretchy(*this, true);
    }
    form_->showVariable(variable);
    table_->showVariable(variable);
    if (changes & Change::Theme) {
        table_->applyTheme();
    }
}

void VariablePanel::unfold() {
    if (maximumHeight() == QWIDGETSIZE_MAX) {
        return;
    }
    // The drawing must hold still until a drag or a double click on it is over.
    if (QApplication::mouseButtons() != Qt::NoButton) {
        QTimer::singleShot(QApplication::doubleClickInterval(), this, &VariablePanel::unfold);
        return;
    }
    setMinimumHeight(0);
    setMaximumHeight(QWIDGETSIZE_MAX);
    setStretchy(*this, false);
}

} // namespace oddscope::ui
