#pragma once

#include "ui/cases/case_rows.h"
#include "ui/document/compilation.h"
#include "ui/document/panel.h"
#include "ui/jobs/job.h"

class QLabel;
class QLayout;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace oddscope::ui {

class Banner;
class CaseList;

/// Opens a table of cases and shows the classifier's answer to each.
class CasesPanel : public Panel {
    Q_OBJECT

public:
    explicit CasesPanel(Document& document);

    void open(const QString& path);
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
    QWidget* makeContent();
    void read(const QString& path);
    void closeTable();
    void askAndOpen();
    bool requireTable();
    void classify();
    void setResults(const ResultsPtr& results);
    void showNotices(const ClassifiedTable& results);
    void showSummary();
    void showDetail();
    void choose(int row);
    void explainChosen();
    void askAndExport();

    QString path_;
    QString failure_;
    std::shared_ptr<const TextTable> table_;
    CompilationPtr classified_; ///< what the newest results are of, though they may be yet to come
    QString lastNotice_;

    CaseList* list_;
    Banner* banner_;
    QLabel* summary_;
    QLabel* detail_;
    QScrollArea* detailArea_;
    QProgressBar* progress_;
    QPushButton* showAll_;
    QPushButton* explain_;
    QAction* export_;
    EmptyState* emptyState_ = nullptr;
    Job reading_;
    Job classifying_;
};

} // namespace oddscope::ui
