#include "ui/report/report_dialog.h"

#include "ui/common/widgets.h"
#include "ui/report/further_sections.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSettings>

#include <map>

namespace oddscope::ui {
namespace {

class ReportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::ReportDialog)

public:
    explicit ReportDialog(QWidget* parent) : QDialog(parent), grid_(new QGridLayout) {
        setWindowTitle(tr("Export Report"));
        identify(this, "reportDialog", windowTitle());
        setHelpTopic(this, "exports#report");
        using enum ReportSection;
        offer(Findings, "reportFindings", tr("with its weight, and its part in the guarantee"), true);
        offer(Explanations, "reportExplanations", tr("further guarantees and changes, and MC explanations"), false);
        offer(Properties, "reportProperties", tr("bias, rules and the effect of each feature"), false);
        offer(Sensitivity, "reportSensitivity", tr("the table entries that move the probability most"), false);
        offer(Diagram, "reportDiagram", tr("the whole diagram if it is compiled, or else a focus"), false);
        offer(Network, "reportNetwork", tr("its picture, with the findings and the probabilities"), true);
        offer(Tables, "reportTables", tr("the numbers of the model, which can take many pages"), false);
        grid_->setHorizontalSpacing(18);
        grid_->setColumnStretch(1, 1);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(tr("&Save As…"));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->setSpacing(10);
        column->addWidget(
            plainLabel(tr("The first page stands alone. It tells in plain words what the model decides for "
                          "the present case, why, what would change that, and whether it is biased.")));
        column->addWidget(headingLabel(tr("Further sections")));
        column->addLayout(grid_);
        column->addWidget(buttons);
        column->setSizeConstraint(QLayout::SetFixedSize);
    }

    std::set<ReportSection> rememberChoice() const {
        std::set<ReportSection> chosen;
        QSettings settings;
        for (const auto& [section, box] : boxes_) {
            settings.setValue(settingOf(*box), box->isChecked());
            if (box->isChecked()) {
                chosen.insert(section);
            }
        }
        return chosen;
    }

private:
    static QString settingOf(const QCheckBox& box) { return "report/" + box.objectName(); }

    void offer(ReportSection section, const char* name, const QString& contents, bool usual) {
        QCheckBox* box = named(new QCheckBox(sectionTitle(section)), name, sectionTitle(section));
        box->setAccessibleDescription(contents);
        box->setChecked(QSettings().value(settingOf(*box), usual).toBool());
        QLabel* hint = hintLabel(contents);
        hint->setWordWrap(false);
        const auto row = static_cast<int>(boxes_.size());
        grid_->addWidget(box, row, 0);
        grid_->addWidget(hint, row, 1);
        boxes_[section] = box;
    }

    QGridLayout* grid_;
    std::map<ReportSection, QCheckBox*> boxes_;
};

} // namespace

std::optional<std::set<ReportSection>> askReportSections(QWidget* parent) {
    ReportDialog dialog(parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.rememberChoice()) : std::nullopt;
}

} // namespace oddscope::ui
