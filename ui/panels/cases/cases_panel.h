#pragma once

#include "ui/document/compilation.h"
#include "ui/document/panel.h"
#include "ui/document/subject.h"
#include "ui/panels/cases/case_rows.h"

class QLabel;
class QLayout;
class QProgressBar;
class QPushButton;

namespace oddscope::ui {

class Banner;
class CaseList;
class ReadingOptions;

/// Opens a table of cases and shows the classifier's answer to each.
class CasesPanel : public Panel {
    Q_OBJECT

public:
    explicit CasesPanel(Document& document);

    /// An empty filter shows every row.
    void showOnly(const RowFilter& filter);

signals:
    /// Null when there are none.
    void resultsChanged(const oddscope::ui::ResultsPtr& results);

protected:
    void refresh(Changes changes) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeTopBar();
    void open(const QString& path);
    void read(const TableFile& file);
    void closeTable();
    void askAndOpen();
    void matchTexts();
    bool requireTable();
    void compileIfQuick();
    void showProgress(double shareDone);
    void setResults(const ResultsPtr& results);
    void showNotices(const ClassifiedTable& results);
    void showSummary();
    void askAndExport();

    TableFile file_;
    ReasonsPtr results_; ///< those that the list was given last
    QString lastNotice_;

    CaseList* list_;
    Banner* banner_;
    QLabel* summary_;
    QProgressBar* progress_;
    ReadingOptions* reading_ = nullptr;
    QPushButton* matchTexts_ = nullptr;
    QPushButton* showAll_;
    QAction* export_;
    EmptyState* emptyState_ = nullptr;
    Derived<TextTable> table_;
    Derived<ClassifiedTable> classified_;
    Job estimate_;
};

} // namespace oddscope::ui
