#include "ui/panels/canvas/variable_finder.h"

#include "core/network/network.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QCompleter>
#include <QStringListModel>
#include <QToolTip>

#include <algorithm>

namespace oddscope::ui {

VariableFinder::VariableFinder(QWidget* parent) : QLineEdit(parent), choices_(new QStringListModel(this)) {
    identify(this, "variableFinder", tr("Find a variable"));
    setPlaceholderText(tr("Find a variable"));
    auto* completer = new QCompleter(choices_, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    setCompleter(completer);
    // The completer writes its choice into the field after both signals, so the field is read once that is done.
    const auto chooseTyped = [this] { choose(text().trimmed()); };
    connect(completer, qOverload<const QString&>(&QCompleter::activated), this, chooseTyped, Qt::QueuedConnection);
    connect(this, &QLineEdit::returnPressed, this, chooseTyped, Qt::QueuedConnection);
}

void VariableFinder::setVariables(const Network& network, const QStringList& displayNames) {
    QStringList choices;
    for (int variable = 0; variable < network.size(); ++variable) {
        const QString name = toQt(network[variable].name);
        const QString& shown = displayNames[variable];
        choices << (shown.contains(name) ? shown : tr("%1 (%2)").arg(shown, name));
    }
    choices_->setStringList(choices);
}

void VariableFinder::choose(const QString& wanted) {
    if (wanted.isEmpty()) {
        return;
    }
    const QStringList choices = choices_->stringList();
    const auto distance = [&](const QString& choice) {
        return choice == wanted ? 0 : choice.contains(wanted, Qt::CaseInsensitive) ? choice.size() : INT_MAX;
    };
    const auto best = std::ranges::min_element(choices, {}, distance);
    if (best == choices.end() || distance(*best) == INT_MAX) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(tr("No variable matches “%1”.").arg(wanted)),
                           this);
        return;
    }
    clear();
    emit found(static_cast<int>(best - choices.begin()));
}

} // namespace oddscope::ui
