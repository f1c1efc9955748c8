#include "ui/panels/table/noisy_dialog.h"

#include "core/base/error.h"
#include "core/network/edit/cells.h"
#include "core/network/edit/noisy_max.h"
#include "core/network/yes_no.h"
#include "ui/common/banner.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableWidget>

namespace oddscope::ui {
namespace {

class NoisyDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NoisyDialog)

public:
    NoisyDialog(QWidget* parent, const Document& document, int variable)
        : QDialog(parent), project_(document.project()), variable_(variable), states_(toQt(effect().states)),
          absent_(named(new QComboBox, "absentState", tr("State without any cause"))),
          chances_(named(new QTableWidget, "causeChances", tr("Chances of the causes"))), fault_(new Banner) {
        setWindowTitle(states_.size() == 2 ? tr("Fill In from Causes (Noisy-OR)")
                                           : tr("Fill In from Causes (Noisy-MAX)"));
        identify(this, "noisyDialog", windowTitle());
        setHelpTopic(this, "model#fill-in-a-table-from-causes");
        absent_->addItems({states_.first(), states_.last()});
        absent_->setCurrentIndex(yesState(effect()) == 0 ? 1 : 0);
        listCauses(document.displayNames());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &NoisyDialog::fillIn);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(absent_, &QComboBox::currentIndexChanged, this, &NoisyDialog::nameColumns);
        connect(chances_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
                [this](QWidget*, QAbstractItemDelegate::EndEditHint hint) {
                    if (hint == QAbstractItemDelegate::SubmitModelCache) {
                        stepDown();
                    }
                });

        auto* form = new QFormLayout(this);
        form->addRow(hintLabel(tr("For each cause, type the chance that it alone brings about a state of %1. Leave a "
                                  "cell empty where it does nothing. The causes act independently.")
                                   .arg(document.displayNames()[variable])));
        form->addRow(tr("&Without any cause it is:"), absent_);
        form->addRow(chances_);
        form->addRow(fault_);
        form->addRow(buttons);
        resize(520, 460);
        chances_->setFocus();
    }

    const std::vector<double>& table() const { return table_; }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        // Enter on a cell that is left empty must not end the dialog halfway.
        const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (!enter || !chances_->hasFocus() || !stepDown()) {
            QDialog::keyPressEvent(event);
        }
    }

private:
    const Variable& effect() const { return project_->network[variable_]; }

    void listCauses(const QStringList& names) {
        QStringList causes;
        for (const int parent : effect().parents) {
            for (const QString& state : toQt(project_->network[parent].states)) {
                causes << names[parent] + " = " + state;
            }
        }
        causes << tr("All other causes (the leak)");
        chances_->setRowCount(static_cast<int>(causes.size()));
        chances_->setColumnCount(effect().stateCount() - 1);
        chances_->setVerticalHeaderLabels(causes);
        chances_->verticalHeader()->setMaximumWidth(300);
        chances_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
        chances_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        chances_->setTabKeyNavigation(false);
        chances_->setCurrentCell(0, 0);
        nameColumns();
    }

    void nameColumns() {
        QStringList titles;
        for (const QString& state : states_.mid(absent_->currentIndex() == 0 ? 1 : 0, states_.size() - 1)) {
            titles << tr("Chance of “%1”").arg(state.simplified());
        }
        chances_->setHorizontalHeaderLabels(titles);
    }

    /// Enter moves down, as in the table itself, and then on to the next column. Returns false on the last cell.
    bool stepDown() {
        const int rows = chances_->rowCount();
        const int next = chances_->currentColumn() * rows + chances_->currentRow() + 1;
        if (next == rows * chances_->columnCount()) {
            return false;
        }
        chances_->setCurrentCell(next % rows, next / rows);
        return true;
    }

    void fillIn() {
        NoisyCauses causes{.absentIsFirst = absent_->currentIndex() == 0};
        chances_->setFocus(); // which keeps what is being typed
        if (chances_->findItems("\\S", Qt::MatchRegularExpression).isEmpty()) {
            fault_->showNotice(Banner::Kind::Error, tr("Type the chance of at least one cause."));
            return;
        }
        try {
            for (int row = 0; row < chances_->rowCount(); ++row) {
                std::vector<double>& chances = causes.chances.emplace_back();
                for (int column = 0; column < chances_->columnCount(); ++column) {
                    chances_->setCurrentCell(row, column); // so that it stays on a cell that cannot be read
                    const QString text = chances_->currentIndex().data().toString().trimmed();
                    chances.push_back(text.isEmpty() ? 0 : parseEntry(toStd(text)));
                }
            }
            table_ = noisyMaxTable(project_->network, variable_, causes);
            accept();
        } catch (const InputError& error) {
            fault_->showNotice(Banner::Kind::Error, translated(error));
        }
    }

    ProjectPtr project_;
    int variable_;
    QStringList states_;
    QComboBox* absent_;
    QTableWidget* chances_;
    Banner* fault_;
    std::vector<double> table_;
};

} // namespace

std::optional<std::vector<double>> askNoisyTable(QWidget* parent, const Document& document, int variable) {
    NoisyDialog dialog(parent, document, variable);
    dialog.exec();
    return dialog.table().empty() ? std::nullopt : std::optional(dialog.table());
}

} // namespace oddscope::ui
