#pragma once

#include "ui/panels/sensitivity/study_view.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace oddscope::ui {

class EntryModel;

/// Every entry with its sensitivity value and admissible deviation.
class EntryTable : public StudyView {
    Q_OBJECT

public:
    explicit EntryTable(StudySource& source);

protected:
    void showStudy(bool renewed, Changes changes) override;

private:
    void list();
    void followSelection();
    void exportTable();

    EntryModel* model_;
    QTableView* table_;
    QLineEdit* filter_;
    QCheckBox* showAll_;
    QLabel* summary_;
    int column_ = 0; ///< of the current cell, which a new order or list must not lose
    bool following_ = false;
};

} // namespace oddscope::ui
