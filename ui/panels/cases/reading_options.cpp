#include "ui/panels/cases/reading_options.h"

#include "core/cases/reading/text_table.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace oddscope::ui {

ReadingFacts readingFactsOf(const TextTable& table) {
    return {toQt(table.layout.sheets), toQt(table.layout.sheet), table.decimalMarkInDoubt};
}

ReadingOptions::ReadingOptions()
    : sheet_(named(new QComboBox, "tableSheet", tr("Sheet"))),
      mark_(named(new QComboBox, "decimalMark", tr("Decimal mark"))) {
    setObjectName("readingOptions");
    sheet_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    sheet_->setMinimumContentsLength(12);
    mark_->setPlaceholderText(tr("Choose…"));
    mark_->addItem(tr("Point: 1,169.5"), QStringLiteral("."));
    mark_->addItem(tr("Comma: 1.169,5"), QStringLiteral(","));
    mark_->setToolTip(plainToolTip(tr("With a decimal point, 1.169 is a little more than one. With a decimal comma, it "
                                      "is more than a thousand.")));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);
    addChoice(tr("Sheet"), sheet_);
    addChoice(tr("Decimal mark"), mark_);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(sheet_, &QComboBox::activated, this, [this] {
        file_.sheet = sheet_->currentText();
        choose(file_);
    });
    connect(mark_, &QComboBox::activated, this, [this] {
        file_.decimalMark = mark_->currentData().toString();
        choose(file_);
    });
    hide();
}

void ReadingOptions::addChoice(const QString& text, QComboBox* box) {
    auto* label = new QLabel(text);
    label->setBuddy(box);
    auto* pair = new QHBoxLayout(new QWidget);
    pair->setContentsMargins({});
    pair->addWidget(label);
    pair->addWidget(box);
    layout()->addWidget(pair->parentWidget());
}

void ReadingOptions::showFor(const TableFile& file, const ReadingFacts& facts) {
    file_ = file;
    sheet_->clear();
    sheet_->addItems(facts.sheets);
    sheet_->setCurrentIndex(static_cast<int>(facts.sheets.indexOf(facts.sheet)));
    mark_->setCurrentIndex(mark_->findData(file.decimalMark));
    const bool severalSheets = facts.sheets.size() > 1;
    const bool markMatters = facts.decimalMarkInDoubt || !file.decimalMark.isEmpty();
    sheet_->parentWidget()->setVisible(severalSheets);
    mark_->parentWidget()->setVisible(markMatters);
    setVisible(severalSheets || markMatters);
}

void ReadingOptions::choose(const TableFile& file) {
    QMetaObject::invokeMethod(this, [this, file] { emit chosen(file); }, Qt::QueuedConnection);
}

} // namespace oddscope::ui
