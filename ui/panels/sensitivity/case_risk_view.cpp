#include "ui/panels/sensitivity/case_risk_view.h"

#include "core/cases/table_sensitivity.h"
#include "core/network/names.h"
#include "core/sensitivity/entry.h"
#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/sensitivity/entry_rows.h"
#include "ui/panels/sensitivity/study.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTableWidget>

namespace oddscope::ui {

struct CaseRisks {
    ProjectPtr project;
    QString fileName;
    TextTable table;
    TableSensitivity found;
};

namespace {

constexpr Changes riskChanges = Change::Structure | Change::Tables | Change::Classifier | Change::Saved;
constexpr std::size_t mostRisksListed = 200;

} // namespace

CaseRiskView::CaseRiskView(StudySource& source, TableReader read)
    : Panel(source.document(), riskChanges), source_(source), read_(read),
      error_(named(new QComboBox, "riskError", tr("How far each entry moves"))),
      table_(named(new QTableWidget(0, 4), "riskTable", tr("Entries and the decisions that they change"))),
      progress_(named(new QProgressBar, "riskProgress", tr("Progress"))),
      summary_(named(hintLabel(), "riskSummary", {})), study_(new QPushButton),
      risks_([this] { return std::tuple(document().revision(riskChanges), tablesOpened_, error_->currentIndex()); }) {
    identify(this, "sensitivityCases", tr("Entries that sway a table of cases"));
    for (const double error : {0.001, 0.01, 0.05, 0.1, 0.25}) {
        error_->addItem(tr("by %1 either way").arg(localNumber(error)), error);
    }
    error_->setCurrentIndex(2);
    setUpEntryRows(*table_);
    table_->setHorizontalHeaderLabels(
        {tr("Entry"), tr("Now"), tr("Rows changed\nif lowered"), tr("Rows changed\nif raised")});
    progress_->setTextVisible(false);
    study_->setObjectName("riskStudyCase");

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    auto* tools = new QFormLayout;
    tools->addRow(tr("Move each entry"), error_);
    column->addLayout(tools);
    column->addWidget(table_, 1);
    column->addWidget(progress_);
    column->addWidget(summary_);
    column->addWidget(study_, 0, Qt::AlignLeft);
    emptyState_ = fillWith(content);

    watch(risks_);
    connect(&source, &StudySource::certainChanged, this, &CaseRiskView::refreshLater);
    connect(error_, &QComboBox::currentIndexChanged, this, &CaseRiskView::refreshLater);
    connect(&risks_.job(), &Job::progressed, this, [this](double share) { progress_->setValue(qRound(100 * share)); });
    connect(study_, &QPushButton::clicked, this, &CaseRiskView::studyCase);
    connect(table_, &QTableWidget::itemSelectionChanged, this, [this] {
        if (const EntryAtRisk* item = selectedItem()) {
            document().pointing().selectEntry(item->entry);
        }
        offerCase();
    });
    document().subject().table.follow(this, [this](const TableFile& /*file*/) {
        ++tablesOpened_;
        refreshLater();
    });
}

void CaseRiskView::refresh(Changes /*changes*/) {
    const TableFile file = document().subject().tableFile();
    if (!requireClassifier(*emptyState_)) {
        return;
    }
    if (file.path.isEmpty() || risks_.failure()) {
        emptyState_->showMessage(file.path.isEmpty()
                                     ? tr("Open a table of cases to see how many of its decisions a small error in "
                                          "each entry would change.")
                                     : risks_.failure()->text,
                                 tr("Open Table…"), [this] { emit tableWanted(); });
        return;
    }
    if (!risks_.isAsked()) {
        progress_->setValue(0);
    }
    const auto risks = risks_.request([read = read_, file, project = document().project(),
                                       error = error_->currentData().toDouble()](const Control& control) {
        CaseRisks made{project, QFileInfo(file.path).fileName(), read(file, expectedHeadings(*project), control)};
        made.found = analyseOverTable(*project, made.table, error, control);
        return made;
    });
    progress_->setVisible(!risks);
    if (!risks || risks != shown_ || shownWithoutCertain_ != source_.leavesOutCertain()) {
        shown_ = risks;
        shownWithoutCertain_ = source_.leavesOutCertain();
        list();
    }
}

void CaseRiskView::list() {
    rows_.clear();
    table_->setRowCount(0);
    offerCase();
    if (!shown_) {
        summary_->setText(tr("Analysing…"));
        return;
    }
    const Network& network = shown_->project->network;
    for (const EntryAtRisk& item : shown_->found.entries) {
        if (!shownWithoutCertain_ || !isCertain(network, item.entry)) {
            rows_.push_back(&item);
        }
    }
    const std::size_t entries = rows_.size();
    rows_.resize(std::min(entries, mostRisksListed));
    summarise(entries);
    const std::vector<std::string> names = displayNames(network);
    table_->setRowCount(static_cast<int>(rows_.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const EntryAtRisk& item = *rows_[row];
        const QStringList cells{toQt(describeEntry(network, names, item.entry)),
                                entryNumber(valueOf(network, item.entry)), locale().toString(item.ifLowered),
                                locale().toString(item.ifRaised)};
        for (int column = 0; column < cells.size(); ++column) {
            table_->setItem(row, column, new QTableWidgetItem(cells[column]));
            table_->item(row, column)
                ->setTextAlignment(Qt::AlignVCenter | (column > 0 ? Qt::AlignRight : Qt::AlignLeft));
        }
    }
}

void CaseRiskView::summarise(std::size_t entries) {
    const TableSensitivity& found = shown_->found;
    const QString cases = locale().toString(found.decided);
    QStringList sentences{
        entries == 0
            ? tr("No such error in a single entry changes any of the %1 decisions of %2.").arg(cases, shown_->fileName)
            : tr("The counts are of the %1 decisions of %2. Entries that change some: %3.")
                  .arg(cases, shown_->fileName, locale().toString(entries))};
    if (entries > rows_.size()) {
        sentences << tr("The first %L1 are listed.").arg(rows_.size());
    }
    if (found.badRows + found.impossibleCases > 0) {
        sentences
            << tr("Rows left out: %L1 with errors, %L2 impossible.").arg(found.badRows).arg(found.impossibleCases);
    }
    summary_->setText(sentences.join(u' '));
}

const EntryAtRisk* CaseRiskView::selectedItem() const {
    const QList<QTableWidgetItem*> cells = table_->selectedItems();
    return cells.isEmpty() || rows_.empty() || shown_ != risks_.current() ? nullptr : rows_[cells.first()->row()];
}

void CaseRiskView::offerCase() {
    const EntryAtRisk* item = selectedItem();
    study_->setEnabled(item != nullptr);
    study_->setText(item ? tr("Study a Case That Changes (Line %1)").arg(shown_->table.lines[item->firstCase])
                         : tr("Study a Case That Changes"));
}

void CaseRiskView::studyCase() {
    if (const EntryAtRisk* item = selectedItem()) {
        const Project& project = *shown_->project;
        const Case row =
            CaseMapper(project, shown_->table.layout).map(shown_->table.row(static_cast<int>(item->firstCase)));
        // The counts know of no other findings, so those must not colour the plot.
        document().subject().setEvidence(toEvidence(project.network, project.classifier, *row.instance));
        document().subject().caseRow.set({shown_->fileName,
                                          static_cast<int>(shown_->table.lines[item->firstCase]),
                                          {},
                                          shown_->project,
                                          *row.instance});
        document().pointing().selectEntry(item->entry);
    }
}

} // namespace oddscope::ui
