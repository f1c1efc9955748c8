#include "ui/panels/cases/reading_options.h"

#include "core/cases/reading/text_table.h"
#include "ui/common/encoding_menu.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QActionGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace oddscope::ui {
namespace {

QAction* addRadioItem(QMenu& menu, QActionGroup& group, const QString& name, const QString& text) {
    QAction* action = group.addAction(menu.addAction(text));
    action->setObjectName(name);
    action->setCheckable(true);
    return action;
}

} // namespace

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
    row->addWidget(makeMenuButton());
    addChoice(tr("Sheet"), sheet_);
    addChoice(tr("Decimal mark"), mark_);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(sheet_, &QComboBox::activated, this, [this] {
        file_.sheet = sheet_->currentText();
        file_.headerRows.reset(); // each sheet has a header of its own
        announce();
    });
    connect(mark_, &QComboBox::activated, this, [this] {
        file_.decimalMark = mark_->currentData().toString();
        announce();
    });
    hide();
}

QWidget* ReadingOptions::makeMenuButton() {
    auto* button = new QPushButton;
    offerEncodings(*button, [this](const QString& encoding) {
        file_.encoding = encoding;
        announce();
    });
    encodings_ = button->menu();
    encodings_->setTitle(tr("&Encoding"));
    auto* menu = new QMenu(button);
    menu->addMenu(encodings_);
    headers_ = menu->addMenu(tr("&Header"));
    addHeaderChoices();
    addMissingChoices(*menu->addMenu(tr("&Missing Values")));
    connect(menu, &QMenu::aboutToShow, this, &ReadingOptions::tickPresentChoices);
    button->setObjectName("readTableAs");
    button->setToolTip(tr("Read the table again with another encoding, header or marks for missing values"));
    button->setAutoDefault(false);
    button->setMenu(menu);
    return button;
}

void ReadingOptions::addHeaderChoices() {
    auto* group = new QActionGroup(this);
    addRadioItem(*headers_, *group, "headerAutomatic", tr("Automatic"));
    addRadioItem(*headers_, *group, "header0", tr("None: Every Row Is a Case"))->setData(0);
    constexpr int mostRows = 4;
    for (int rows = 1; rows <= mostRows; ++rows) {
        addRadioItem(*headers_, *group, QStringLiteral("header%1").arg(rows), tr("%n Row(s)", nullptr, rows))
            ->setData(rows);
    }
    connect(group, &QActionGroup::triggered, this, [this](const QAction* action) {
        file_.headerRows = action->data().isValid() ? std::optional(action->data().toInt()) : std::nullopt;
        announce();
    });
}

void ReadingOptions::addMissingChoices(QMenu& menu) {
    missing_ = new QActionGroup(this);
    const auto add = [&](const char* name, const QString& text, const auto& act) {
        connect(addRadioItem(menu, *missing_, name, text), &QAction::triggered, this, act);
    };
    add("missingUsual", tr("The Usual Marks, Such as ? and NA"), [this] {
        file_.missing.reset();
        announce();
    });
    add("missingEmpty", tr("Empty Cells Only"), [this] {
        file_.missing.emplace();
        announce();
    });
    add("missingOwn", tr("Other Marks…"), &ReadingOptions::askMissingMarks);
}

void ReadingOptions::askMissingMarks() {
    auto* dialog = named(new QInputDialog(this), "missingMarks", tr("Missing Values"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(dialog->accessibleName());
    dialog->setLabelText(tr("Texts that mark a missing value, with semicolons between them:"));
    dialog->setTextValue(file_.missing ? toQt(*file_.missing).join(u"; ") : QStringLiteral("?; NA"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& text) {
        file_.missing.emplace();
        for (const QString& piece : text.split(u';')) {
            if (const QString mark = piece.trimmed(); !mark.isEmpty()) {
                file_.missing->push_back(toStd(mark));
            }
        }
        announce();
    });
    dialog->open();
}

void ReadingOptions::tickPresentChoices() {
    for (QAction* action : encodings_->actions()) {
        action->setCheckable(action->objectName() == file_.encoding);
        action->setChecked(true);
    }
    for (QAction* action : headers_->actions()) {
        action->setChecked(action->data() == (file_.headerRows ? QVariant(*file_.headerRows) : QVariant()));
    }
    missing_->actions().at(!file_.missing ? 0 : file_.missing->empty() ? 1 : 2)->setChecked(true);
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

void ReadingOptions::setFile(const TableFile& file) {
    if (std::exchange(file_, file).path != file.path) {
        showFacts({});
    }
    headers_->setEnabled(!file.path.endsWith(u".arff", Qt::CaseInsensitive));
    setVisible(!file.path.isEmpty());
}

void ReadingOptions::showFacts(const ReadingFacts& facts) {
    sheet_->clear();
    sheet_->addItems(facts.sheets);
    sheet_->setCurrentIndex(static_cast<int>(facts.sheets.indexOf(facts.sheet)));
    sheet_->parentWidget()->setVisible(facts.sheets.size() > 1);
    mark_->setCurrentIndex(mark_->findData(file_.decimalMark));
    mark_->parentWidget()->setVisible(facts.decimalMarkInDoubt || !file_.decimalMark.isEmpty());
    encodings_->setEnabled(facts.sheets.isEmpty());
}

void ReadingOptions::announce() {
    QMetaObject::invokeMethod(this, [this, file = file_] { emit chosen(file); }, Qt::QueuedConnection);
}

} // namespace oddscope::ui
