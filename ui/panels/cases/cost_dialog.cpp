#include "ui/panels/cases/cost_dialog.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace oddscope::ui {
namespace {

class CostDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::CostDialog)

public:
    CostDialog(QWidget* parent, const ErrorCosts& start, const QString& positiveName, double threshold,
               std::optional<RocCurve> curve)
        : QDialog(parent), present_(threshold), curve_(std::move(curve)) {
        setWindowTitle(tr("Threshold by Costs"));
        identify(this, "costDialog", windowTitle());
        setHelpTopic(this, "cases#choose-a-threshold");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(tr("&Set the Threshold"), QDialogButtonBox::AcceptRole);
        buttons->setFocusProxy(nullptr); // with the other button as its proxy, Tab would pass over Cancel
        auto* form = new QFormLayout(this);
        form->addRow(
            plainLabel(tr("The positive class is “%1”. Only the ratio of the two costs matters.").arg(positiveName)));
        form->addRow(tr("Cost of a false &positive (a false alarm)"), falsePositive_);
        form->addRow(tr("Cost of a false &negative (a miss)"), falseNegative_);
        form->addRow(trusting_);
        form->addRow(cheapest_);
        form->addRow(comparison_);
        form->addRow(buttons);
        trusting_->setObjectName("trustingThreshold");
        cheapest_->setObjectName("cheapestThreshold");
        trusting_->setChecked(true);
        form->setRowVisible(cheapest_, curve_.has_value());
        form->setRowVisible(comparison_, curve_.has_value());
        for (const auto& [box, cost] :
             {std::pair{falsePositive_, start.falsePositive}, {falseNegative_, start.falseNegative}}) {
            box->setRange(0.01, 1e9);
            box->setValue(cost);
            connect(box, &QDoubleSpinBox::valueChanged, this, &CostDialog::showThresholds);
        }
        connect(trusting_, &QRadioButton::toggled, this, &CostDialog::showThresholds);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        showThresholds();
        setMinimumWidth(30 * fontMetrics().height());
        falsePositive_->selectAll();
    }

    ErrorCosts costs() const { return {falsePositive_->value(), falseNegative_->value()}; }
    double threshold() const {
        return cheapest_->isChecked() ? curve_->cheapest(costs()).threshold : costs().threshold();
    }

private:
    void showThresholds() {
        trusting_->setText(tr("%1: the cheapest if the probabilities are right").arg(localNumber(costs().threshold())));
        if (!curve_) {
            return;
        }
        cheapest_->setText(
            tr("%1: the cheapest on this table").arg(localNumber(curve_->cheapest(costs()).threshold, 12)));
        const auto costAt = [&](double at) { return localNumber(curve_->costAt(curve_->at(at), costs()), 3); };
        comparison_->setText(tr("On this table that costs %1 for each case. The present threshold costs %2.")
                                 .arg(costAt(threshold()), costAt(present_)));
    }

    double present_;
    std::optional<RocCurve> curve_;

    QDoubleSpinBox* falsePositive_ = named(new QDoubleSpinBox, "falsePositiveCost", tr("Cost of a false positive"));
    QDoubleSpinBox* falseNegative_ = named(new QDoubleSpinBox, "falseNegativeCost", tr("Cost of a false negative"));
    QRadioButton* trusting_ = new QRadioButton;
    QRadioButton* cheapest_ = new QRadioButton;
    QLabel* comparison_ = hintLabel();
};

} // namespace

std::optional<double> askThresholdByCosts(QWidget* parent, ErrorCosts& costs, const QString& positiveName,
                                          double threshold, std::optional<RocCurve> curve) {
    CostDialog dialog(parent, costs, positiveName, threshold, std::move(curve));
    const bool accepted = dialog.exec() == QDialog::Accepted;
    costs = dialog.costs();
    return accepted ? std::optional(dialog.threshold()) : std::nullopt;
}

} // namespace oddscope::ui
