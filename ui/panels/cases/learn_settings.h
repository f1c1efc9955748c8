#pragma once

#include "core/learn/candidates.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace oddscope::ui {

/// What to predict and how to learn it. Only the settings that apply are shown.
class LearnSettings : public QWidget {
    Q_OBJECT

public:
    LearnSettings();

    /// Takes the likeliest class, unless the columns have the same names as before.
    void setTable(const Dataset& table);
    /// Has no wishes or cuts for single columns.
    LearnOptions options() const;

    int mainClass() const;
    /// Makes these columns further classes, or features again.
    void setPredicted(const QList<int>& columns, bool predicted);
    void setFeatureCount(int count);

signals:
    void changed();

private:
    void addRows();
    void addRow(const QString& text, QWidget* field, const QString& help);
    Model model() const;
    void showWhatApplies();
    void announce();

    QStringList columnNames_;
    QList<int> moreClasses_;
    bool hasNumbers_ = false;

    QFormLayout* form_;
    QComboBox* class_;
    QLabel* moreClassesLabel_;
    QComboBox* linking_;
    QComboBox* model_;
    QLabel* modelHint_;
    QSpinBox* parents_;
    QDoubleSpinBox* smoothing_;
    QDoubleSpinBox* shrinkage_;
    QComboBox* cutting_;
    QSpinBox* intervals_;
    QComboBox* features_;
    QSpinBox* featureCount_;
};

} // namespace oddscope::ui
