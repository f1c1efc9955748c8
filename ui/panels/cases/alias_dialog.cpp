#include "ui/panels/cases/alias_dialog.h"

#include "core/cases/reading/case_mapper.h"
#include "core/network/names.h"
#include "ui/common/scrolling.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/jobs/job.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>

namespace oddscope::ui {
namespace {

class AliasDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::AliasDialog)

public:
    AliasDialog(QWidget* parent, std::shared_ptr<const Project> project, std::shared_ptr<const TextTable> table,
                AliasesChosen chosen)
        : QDialog(parent), project_(std::move(project)), names_(toQt(displayNames(project_->network))),
          chosen_(std::move(chosen)) {
        setWindowTitle(tr("Match Texts to States"));
        identify(this, "aliasDialog", windowTitle());
        setHelpTopic(this, "files#texts-that-are-no-state");
        setAttribute(Qt::WA_DeleteOnClose);
        buttons_->button(QDialogButtonBox::Ok)->setObjectName("acceptAliases");
        grid_->setHorizontalSpacing(16);
        grid_->setAlignment(Qt::AlignTop);
        grid_->setColumnStretch(3, 1);
        QWidget* list = named(scrolling(grid_->parentWidget()), "aliasList", tr("Texts that are no state"));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(plainLabel(tr("Say which state a text stands for. That holds for its whole column, and is "
                                        "saved with the project. The table's file is not changed.")));
        layout->addWidget(list, 1);
        layout->addWidget(status_);
        layout->addWidget(buttons_);
        resize(QSize(38, 22) * fontMetrics().height());

        connect(buttons_, &QDialogButtonBox::accepted, this, &AliasDialog::apply);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&job_, &Job::failed, this, [this](const JobFailure& failure) { status_->setText(failure.text); });
        job_.start([source = project_, cells = std::move(table)](
                       const Control&) { return CaseMapper(*source, cells->layout).unknownTexts(*cells); },
                   [this](const std::vector<UnknownText>& texts) { fill(texts); });
    }

private:
    void fill(const std::vector<UnknownText>& texts) {
        for (int column = 0; const QString& heading : {tr("Variable"), tr("Text"), tr("Rows"), tr("Stands for")}) {
            grid_->addWidget(headingLabel(heading), 0, column++);
        }
        constexpr std::size_t mostListed = 200;
        for (const UnknownText& unknown : std::span(texts).first(std::min(texts.size(), mostListed))) {
            addRow({{unknown.variable, unobserved}, unknown.text}, QLocale().toString(unknown.rows));
        }
        for (const CellAlias& alias : project_->aliases) {
            addRow(alias, {});
        }
        status_->setText(
            rows_.empty()
                ? tr("Every text in the table is a state.")
                : tr("Only the %1 commonest texts are listed.").arg(QLocale().toString(qulonglong{mostListed})));
        status_->setVisible(rows_.empty() || texts.size() > mostListed);
        filled_ = true;
        if (!rows_.empty()) {
            rows_.front().second->show(); // the layout would do so too late for the focus
            rows_.front().second->setFocus();
        }
    }

    void addRow(const CellAlias& alias, const QString& count) {
        const auto shortLabel = [this](const QString& text) {
            QLabel* label = plainLabel(fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 170));
            label->setWordWrap(false);
            label->setToolTip(plainToolTip(text));
            return label;
        };
        const int row = static_cast<int>(rows_.size()) + 1;
        const QString name = names_[alias.meaning.variable];
        auto* box = new QComboBox;
        box->setObjectName(QStringLiteral("alias%1").arg(row));
        box->setAccessibleName(tr("What “%1” stands for in %2").arg(toQt(alias.text), name));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->addItem(tr("(no state)"));
        box->addItems(toQt(project_->network[alias.meaning.variable].states));
        box->setCurrentIndex(alias.meaning.state + 1);
        grid_->addWidget(shortLabel(name), row, 0);
        grid_->addWidget(shortLabel(toQt(alias.text)), row, 1);
        grid_->addWidget(plainLabel(count), row, 2, Qt::AlignRight);
        grid_->addWidget(box, row, 3);
        rows_.emplace_back(alias, box);
    }

    void apply() {
        std::vector<CellAlias> aliases;
        for (const auto& [alias, box] : rows_) {
            if (box->currentIndex() > 0) {
                aliases.push_back({{alias.meaning.variable, box->currentIndex() - 1}, alias.text});
            }
        }
        if (filled_) {
            chosen_(aliases);
        }
        accept();
    }

    std::shared_ptr<const Project> project_;
    QStringList names_;
    AliasesChosen chosen_;
    std::vector<std::pair<CellAlias, QComboBox*>> rows_;
    bool filled_ = false;
    QGridLayout* grid_ = new QGridLayout(new QWidget);
    QLabel* status_ = hintLabel(tr("Reading the table…"));
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    Job job_;
};

} // namespace

QDialog* askAliases(QWidget* parent, std::shared_ptr<const Project> project, std::shared_ptr<const TextTable> table,
                    AliasesChosen chosen) {
    auto* dialog = new AliasDialog(parent, std::move(project), std::move(table), std::move(chosen));
    dialog->open();
    return dialog;
}

} // namespace oddscope::ui
