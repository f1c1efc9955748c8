#include "ui/panels/canvas/new_network_dialog.h"

#include "core/network/edit/templates.h"
#include "ui/common/widgets.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace oddscope::ui {
namespace {

class NewNetworkDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NewNetworkDialog)

public:
    explicit NewNetworkDialog(QWidget* parent) : QDialog(parent), form_(new QFormLayout(this)) {
        setWindowTitle(tr("New Network"));
        identify(this, "newNetworkDialog", windowTitle());
        setHelpTopic(this, "model");
        empty_ = addChoice("emptyNetwork", tr("&Empty canvas"), tr("Draw the variables and arcs yourself."));
        naive_ =
            addChoice("naiveBayes", tr("&Naive Bayes"), tr("One class variable, the only parent of each feature."));
        multi_ = addChoice("multiDimensional", tr("&Multi-dimensional"),
                           tr("Several class variables that are decided together."));
        classes_ = addCount("classCount", tr("&Class variables:"), 2, 6, 2);
        features_ = addCount("featureCount", tr("&Features:"), 1, 100, 5);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form_->addRow(buttons);
        form_->setSizeConstraint(QLayout::SetFixedSize);
        empty_->setChecked(true);
    }

    Project project() const {
        if (empty_->isChecked()) {
            return {};
        }
        return naive_->isChecked() ? naiveBayesTemplate(features_->value())
                                   : multiDimensionalTemplate(classes_->value(), features_->value());
    }

private:
    QRadioButton* addChoice(const char* name, const QString& text, const QString& description) {
        auto* choice = new QRadioButton(text);
        choice->setObjectName(name);
        choice->setAccessibleDescription(description);
        QLabel* hint = hintLabel(description);
        hint->setWordWrap(false);
        hint->setContentsMargins(22, 0, 0, 6);
        form_->addRow(choice);
        form_->addRow(hint);
        connect(choice, &QRadioButton::toggled, this, [this] {
            classes_->setEnabled(multi_->isChecked());
            features_->setEnabled(!empty_->isChecked());
        });
        return choice;
    }

    QSpinBox* addCount(const char* name, const QString& text, int least, int most, int value) {
        auto* count = new QSpinBox;
        count->setObjectName(name);
        count->setRange(least, most);
        count->setValue(value);
        form_->addRow(text, count);
        return count;
    }

    QFormLayout* form_;
    QRadioButton* empty_ = nullptr;
    QRadioButton* naive_ = nullptr;
    QRadioButton* multi_ = nullptr;
    QSpinBox* classes_ = nullptr;
    QSpinBox* features_ = nullptr;
};

} // namespace

std::optional<Project> askNewNetwork(QWidget* parent) {
    NewNetworkDialog dialog(parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.project()) : std::nullopt;
}

} // namespace oddscope::ui
