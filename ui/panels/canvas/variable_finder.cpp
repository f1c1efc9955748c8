#include "ui/panels/canvas/variable_finder.h"

#include "ui/common/text.h"
#include "ui/common/variable_names.h"
#include "ui/common/widgets.h"

#include <QCompleter>
#include <QStringListModel>
#include <QToolTip>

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
    choices_->setStringList(searchableNames(network, displayNames));
}

void VariableFinder::choose(const QString& wanted) {
    if (wanted.isEmpty()) {
        return;
    }
    const int best = bestMatch(choices_->stringList(), wanted);
    if (best < 0) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(tr("No variable matches “%1”.").arg(wanted)),
                           this);
        return;
    }
    clear();
    emit found(best);
}

} // namespace oddscope::ui
