#pragma once

#include "ui/document/panel.h"
#include "ui/document/subject.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTableWidget;

namespace oddscope {
struct EntryAtRisk;
struct TextTable;
} // namespace oddscope

namespace oddscope::ui {

class StudySource;
struct CaseRisks;

/// The entries ranked by how many decisions of the open table of cases an error in them would change.
class CaseRiskView : public Panel {
    Q_OBJECT

public:
    using TableReader = TextTable (*)(const TableFile&, const std::vector<std::string>& expectedNames, const Control&);

    CaseRiskView(StudySource& source, TableReader read);

signals:
    /// The user wants to open a table.
    void tableWanted();

protected:
    void refresh(Changes changes) override;

private:
    void list();
    void summarise(std::size_t entries);
    /// Null while there is none, or the list is out of date.
    const EntryAtRisk* selectedItem() const;
    void offerCase();
    void studyCase();

    StudySource& source_;
    TableReader read_;
    QComboBox* error_;
    QTableWidget* table_;
    QProgressBar* progress_;
    QLabel* summary_;
    QPushButton* study_;
    EmptyState* emptyState_;
    int tablesOpened_ = 0;
    Derived<CaseRisks> risks_;
    std::shared_ptr<const CaseRisks> shown_;
    bool shownWithoutCertain_ = false;
    std::vector<const EntryAtRisk*> rows_; ///< they point into shown_
};

} // namespace oddscope::ui
