#include "ui/panels/cases/column_tools.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/cases/column_preview.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

/// Grouped digits are refused, since "18,650" might as well be two cuts.
QLocale withoutGroups() {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

std::optional<std::vector<double>> typedCuts(const QString& text) {
    static const QRegularExpression separators(R"(,?\s+|;)");
    std::vector<double> cuts;
    for (const QString& piece : text.split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        cuts.push_back(withoutGroups().toDouble(piece, &isNumber));
        if (!isNumber || !std::isfinite(cuts.back())) {
            return std::nullopt;
        }
    }
    return cuts;
}

} // namespace

ColumnTools::ColumnTools(ColumnPreview& preview)
    : preview_(preview), predict_(new QPushButton), cutsLabel_(new QLabel(tr("Cut by &hand at"))),
      cuts_(named(new QLineEdit, "learnCuts", tr("Cuts of the selected column"))), hint_(hintLabel()) {
    predict_->setObjectName("learnPredictToo");
    predict_->setAutoDefault(false);
    cutsLabel_->setBuddy(cuts_);
    cuts_->setPlaceholderText(tr("such as 18; 40; 65"));
    hint_->setObjectName("learnColumnHint");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(predict_);
    row->addSpacing(12);
    row->addWidget(cutsLabel_);
    row->addWidget(cuts_, 1);
    row->addWidget(hint_, 2);

    connect(&preview, &QTreeWidget::itemSelectionChanged, this, &ColumnTools::followSelection);
    connect(cuts_, &QLineEdit::editingFinished, this, &ColumnTools::takeCuts);
    connect(predict_, &QPushButton::clicked, this, [this] {
        const QList<int> columns = otherColumns();
        emit predictedChosen(columns, !arePredicted(columns));
    });
    followSelection();
}

void ColumnTools::setColumns(std::shared_ptr<const Dataset> table, ColumnChoices choices, int mainClass) {
    table_ = std::move(table);
    choices_ = std::move(choices);
    mainClass_ = mainClass;
    followSelection();
}

QList<int> ColumnTools::otherColumns() const {
    QList<int> columns = table_ ? preview_.selectedColumns() : QList<int>();
    columns.removeAll(mainClass_);
    return columns;
}

bool ColumnTools::arePredicted(const QList<int>& columns) const {
    const std::vector<int> classes = choices_.classColumns();
    return !columns.isEmpty() &&
           std::ranges::all_of(columns, [&](int one) { return std::ranges::count(classes, one); });
}

void ColumnTools::followSelection() {
    const QList<int> others = otherColumns();
    predict_->setEnabled(!others.isEmpty());
    predict_->setText(arePredicted(others) ? tr("Do Not &Predict") : tr("&Predict Too"));

    const QList<int> selected = table_ ? preview_.selectedColumns() : QList<int>();
    cutColumn_ = selected.size() == 1 && table_->columns[selected.first()].numbers.size() > 1 ? selected.first() : -1;
    QStringList cuts;
    if (const auto own = choices_.cuts.find(cutColumn_); own != choices_.cuts.end()) {
        for (const double cut : own->second) {
            cuts << withoutGroups().toString(cut, 'f', QLocale::FloatingPointShortest);
        }
    }
    cuts_->setText(cuts.join(u"; "));
    cuts_->setEnabled(cutColumn_ >= 0);
    cutsLabel_->setEnabled(cutColumn_ >= 0);
    if (cutColumn_ >= 0) {
        const std::vector<double>& numbers = table_->columns[cutColumn_].numbers;
        hint_->setText(
            tr("Its numbers run from %1 to %2.").arg(localNumber(numbers.front()), localNumber(numbers.back())));
    } else {
        hint_->setText(selected.isEmpty() ? tr("Select columns in the list first.") : QString());
    }
}

void ColumnTools::takeCuts() {
    if (cutColumn_ < 0 || !cuts_->isModified()) {
        return;
    }
    if (const auto cuts = typedCuts(cuts_->text())) {
        emit cutsChosen(cutColumn_, *cuts);
    } else {
        hint_->setText(tr("⚠ Not taken. Type numbers with semicolons between them."));
    }
}

void ColumnTools::keyPressEvent(QKeyEvent* event) {
    // Enter ends the typing of cuts, and must not close the dialog too.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    }
}

} // namespace oddscope::ui
