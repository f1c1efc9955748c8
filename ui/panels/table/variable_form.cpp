#include "ui/panels/table/variable_form.h"

#include "core/network/edit/states.h"
#include "core/network/edit/variables.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <QAction>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

#include <algorithm>

namespace oddscope::ui {

VariableForm::VariableForm(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), name_(named(new QLineEdit, "variableName", tr("Name"))),
      label_(named(new QLineEdit, "variableLabel", tr("Label"))),
      states_(named(new QListWidget, "stateList", tr("States"))) {
    name_->setToolTip(tr("What files, tables of cases and the command line call the variable"));
    label_->setPlaceholderText(tr("Shown instead of the name"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(8, 6, 6, 6);
    form->setVerticalSpacing(4);
    form->addRow(tr("Name:"), name_);
    form->addRow(tr("Label:"), label_);
    form->addRow(tr("States:"), makeStateList());

    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified()) {
            edit(tr("Rename Variable"),
                 [this](Project& project) { renameVariable(project, variable_, toStd(name_->text().trimmed())); });
        }
    });
    connect(label_, &QLineEdit::editingFinished, this, [this] {
        if (label_->isModified()) {
            edit(tr("Change Label"),
                 [this](Project& project) { project.network[variable_].label = toStd(label_->text().trimmed()); });
        }
    });
    connect(states_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        edit(tr("Rename State"), [&](Project& project) {
            renameState(project, variable_, states_->row(item), toStd(item->text().trimmed()));
        });
    });
    connect(states_, &QListWidget::currentRowChanged, this, &VariableForm::updateButtons);
}

QWidget* VariableForm::makeStateList() {
    states_->setEditTriggers(QListWidget::DoubleClicked | QListWidget::SelectedClicked | QListWidget::EditKeyPressed |
                             QListWidget::AnyKeyPressed);
    states_->setToolTip(tr("Double-click a state, or just type, to rename it"));
    states_->setContextMenuPolicy(Qt::ActionsContextMenu);
    states_->setMinimumSize(60, 40);
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(0);
    buttons->addWidget(makeButton("addState", tr("Add"), tr("Add State"), Qt::Key_Insert, [this] { appendState(); }));
    remove_ = makeButton("removeState", tr("Remove"), tr("Remove State"), Qt::Key_Delete, [this] {
        edit(tr("Remove State"), [this](Project& project) { removeState(project, variable_, states_->currentRow()); });
    });
    up_ = makeButton("moveStateUp", tr("Up"), tr("Move State Up"), QKeyCombination(Qt::CTRL, Qt::Key_Up),
                     [this] { moveCurrentState(-1); });
    down_ = makeButton("moveStateDown", tr("Down"), tr("Move State Down"), QKeyCombination(Qt::CTRL, Qt::Key_Down),
                       [this] { moveCurrentState(1); });
    for (QToolButton* button : {remove_, up_, down_}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* box = new QWidget;
    auto* layout = new QHBoxLayout(box);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(states_);
    layout->addLayout(buttons);
    return box;
}

QToolButton* VariableForm::makeButton(const char* name, const QString& face, const QString& text,
                                      const QKeySequence& keys, const std::function<void()>& act) {
    auto* action = new QAction(text, this);
    action->setIconText(face);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(tr("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
    states_->addAction(action);
    connect(action, &QAction::triggered, this, [this, act] {
        states_->setFocus(); // which keeps what is being typed
        act();
    });
    auto* button = named(new QToolButton, name, text);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    return button;
}

bool VariableForm::isUpToDate() const {
    if (variable_ < 0 || variable_ >= document_.network().size()) {
        return false;
    }
    const Variable& present = document_.network()[variable_];
    return present.name == shown().name && present.label == shown().label && present.states == shown().states;
}

void VariableForm::showVariable(int variable) {
    // Filling the fields for nothing would wipe out what is being typed.
    if (variable == variable_ && isUpToDate()) {
        return;
    }
    if (std::exchange(variable_, variable) != variable) {
        states_->clear();
    }
    if (variable >= 0) {
        fillFields();
    }
}

void VariableForm::fillFields() {
    project_ = document_.project();
    name_->setText(toQt(shown().name));
    label_->setText(toQt(shown().label));
    name_->setCursorPosition(0);
    label_->setCursorPosition(0);
    const QSignalBlocker blocker(states_);
    while (states_->count() > shown().stateCount()) {
        delete states_->takeItem(states_->count() - 1);
    }
    for (int state = 0; state < shown().stateCount(); ++state) {
        QListWidgetItem* item = state < states_->count() ? states_->item(state) : new QListWidgetItem(states_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(toQt(shown().states[state]));
    }
    updateButtons();
}

bool VariableForm::edit(const QString& text, const std::function<void(Project&)>& mutate) {
    if (!isUpToDate()) {
        return false;
    }
    const std::size_t rules = document_.project()->rules.size();
    const std::size_t intervals = document_.project()->intervals.size();
    const bool done = document_.edit(text, mutate);
    if (const int lost = static_cast<int>(rules - document_.project()->rules.size()); lost > 0) {
        document_.navigation().announce(tr("%n rule(s) about the removed state went with it.", nullptr, lost));
    } else if (document_.project()->intervals.size() < intervals) {
        document_.navigation().announce(
            tr("The states are no longer intervals, so tables of cases must now name them."));
    }
    fillFields();
    return done;
}

void VariableForm::appendState() {
    const auto append = [this](Project& project) {
        std::string name;
        for (int number = shown().stateCount() + 1; name.empty() || std::ranges::count(shown().states, name) > 0;
             ++number) {
            name = toStd(tr("state%1", "a new state's name").arg(number));
        }
        addState(project, variable_, name);
    };
    if (edit(tr("Add State"), append)) {
        states_->setCurrentRow(states_->count() - 1);
        states_->editItem(states_->currentItem());
    }
}

void VariableForm::moveCurrentState(int step) {
    const int from = states_->currentRow();
    if (edit(tr("Move State"), [&](Project& project) { moveState(project, variable_, from, from + step); })) {
        states_->setCurrentRow(from + step);
    }
}

void VariableForm::updateButtons() {
    const int row = states_->currentRow();
    remove_->defaultAction()->setEnabled(row >= 0 && states_->count() > 2);
    up_->defaultAction()->setEnabled(row > 0);
    down_->defaultAction()->setEnabled(row >= 0 && row + 1 < states_->count());
}

} // namespace oddscope::ui
