#include "ui/panels/cases/cases_panel.h"

#include "core/compile/focus.h"
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/background_export.h"
#include "ui/document/document.h"
#include "ui/panels/cases/alias_dialog.h"
#include "ui/panels/cases/case_list.h"
#include "ui/panels/cases/case_model.h"
#include "ui/panels/cases/chosen_case.h"
#include "ui/panels/cases/reading_options.h"
#include "ui/panels/cases/table_files.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>

namespace oddscope::ui {
namespace {

QString droppedTable(const QDropEvent& event) {
    const QString path = event.mimeData()->urls().value(0).toLocalFile();
    return looksLikeTable(path) ? path : QString();
}

} // namespace

CasesPanel::CasesPanel(Document& document)
    : Panel(document, modelChanges | Change::Saved | Change::Compilation | Change::CompileState), list_(new CaseList),
      banner_(named(new Banner, "casesNotice", tr("Notes on the table"))), summary_(plainLabel()),
      progress_(named(new QProgressBar, "casesProgress", tr("Share of the cases classified"))),
      showAll_(named(new QPushButton(tr("Show All Rows")), "showAllCases", {})),
      export_(new QAction(tr("Classified Cases…"), this)), table_([this] { return file_; }),
      classified_([this, &document] {
          return std::tuple(table_.current(), document.revision(modelChanges), document.project()->aliases);
      }) {
    identify(this, "casesPanel", tr("Table of cases"));
    setAcceptDrops(true);
    export_->setObjectName("exportCasesAction");
    addMenuAction(Menu::Export, export_);
    auto* content = new QVBoxLayout(new QWidget);
    content->setContentsMargins({});
    content->setSpacing(0);
    content->addWidget(banner_);
    content->addWidget(list_, 1);
    content->addWidget(new ChosenCase(document, *list_));
    emptyState_ = new EmptyState(content->parentWidget());
    emptyState_->setObjectName("casesState");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeTopBar());
    layout->addWidget(emptyState_, 1);

    connect(export_, &QAction::triggered, this, &CasesPanel::askAndExport);
    connect(showAll_, &QPushButton::clicked, this, [this] { showOnly({}); });
    connect(list_, &CaseList::rearranged, this, &CasesPanel::showSummary);
    watch(table_);
    watch(classified_);
    connect(&classified_.job(), &Job::runningChanged, progress_, &QWidget::hide);
    connect(&classified_.job(), &Job::progressed, this, &CasesPanel::showProgress);
    connect(list_, &CaseList::reasonsCame, this, &CasesPanel::showProgress);
    connect(list_, &CaseList::reasonsFailed, this, [this](const JobFailure& failure) {
        progress_->hide();
        banner_->showNotice(Banner::Kind::Warning, tr("Some rows have no reason. %1").arg(failure.text));
    });
    // At once and not in refresh(), which would also close a table that is opened right after the project.
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Replaced)) {
            read({});
        }
    });
    closeTable();
    document.subject().table.follow(this, [this](const TableFile& file) { read(file); });
}

QLayout* CasesPanel::makeTopBar() {
    auto* openButton = named(new QPushButton(tr("Open Table…")), "openCases", {});
    auto* exportButton = named(new QPushButton(tr("Export…")), "exportCases", {});
    connect(openButton, &QPushButton::clicked, this, &CasesPanel::askAndOpen);
    connect(exportButton, &QPushButton::clicked, export_, &QAction::trigger);
    connect(export_, &QAction::enabledChanged, exportButton, &QWidget::setEnabled);
    auto* fitButton = named(new QPushButton(tr("Fit…")), "fitToCases", {});
    fitButton->setToolTip(tr("Fit the network's tables to these cases."));
    connect(fitButton, &QPushButton::clicked, this, [this] { fitDocument(this, document(), file_); });
    connect(export_, &QAction::enabledChanged, fitButton, &QWidget::setEnabled);
    reading_ = new ReadingOptions;
    connect(reading_, &ReadingOptions::chosen, this,
            [this](const TableFile& file) { document().subject().table.set(file); });
    matchTexts_ = named(new QPushButton(tr("Match Texts…")), "matchTexts", {});
    matchTexts_->setToolTip(tr("Say which state a text in the table stands for"));
    connect(matchTexts_, &QPushButton::clicked, this, &CasesPanel::matchTexts);
    summary_->setObjectName("casesSummary");
    progress_->setMaximumWidth(140);
    progress_->hide();
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->setSpacing(8);
    bar->addWidget(openButton);
    bar->addWidget(reading_);
    bar->addWidget(matchTexts_);
    bar->addWidget(summary_, 1);
    bar->addWidget(progress_);
    bar->addWidget(showAll_);
    bar->addWidget(fitButton);
    bar->addWidget(exportButton);
    return bar;
}

void CasesPanel::closeTable() {
    file_ = {};
    table_.forget();
    estimate_.cancel();
    lastNotice_.clear();
    banner_->hide();
    setResults(nullptr);
    refreshLater();
}

void CasesPanel::askAndOpen() {
    if (document().network().size() == 0) {
        learnIntoDocument(this, document());
    } else if (const QString path = askTablePath(this, tr("Open a Table of Cases")); !path.isEmpty()) {
        open(path);
    }
}

void CasesPanel::matchTexts() {
    const auto table = table_.current();
    if (!table) {
        return;
    }
    QDialog* dialog = askAliases(this, document().project(), table, [this](const std::vector<CellAlias>& aliases) {
        document().edit(tr("Match Texts to States"), [&](Project& project) { project.aliases = aliases; });
    });
    // Its rows name variables and states by index.
    connect(&document(), &Document::changed, dialog, [dialog](Changes changes) {
        if (changes.testFlag(Change::Structure)) {
            dialog->reject();
        }
    });
}

void CasesPanel::open(const QString& path) {
    // The same file is read as before, unless that way has failed.
    const bool same = table_.current() && QFileInfo(path) == QFileInfo(file_.path);
    document().subject().table.set(same ? file_ : TableFile{path});
}

void CasesPanel::read(const TableFile& file) {
    reading_->setFile(file);
    closeTable();
    if (file.path.isEmpty()) {
        return;
    }
    file_ = file;
    table_.request([file, project = document().project()](const Control& control) {
        return readTableAt(file, expectedHeadings(*project), control);
    });
    compileIfQuick();
}

// The rows need no diagram, but it proves their reasons shortest, and two of the threshold's plots come from it.
void CasesPanel::compileIfQuick() {
    const auto lacksDiagram = [this] {
        return !document().compilation() && !document().compiling() && document().classifierProblem().isEmpty();
    };
    if (!lacksDiagram()) {
        return;
    }
    estimate_.start(
        [project = document().effective()](const Control& control) {
            const Instance noneHeld(project->classifier.features.size(), unobserved);
            return secondsToCompile(project->network, project->classifier, noneHeld, control);
        },
        [this, lacksDiagram](double seconds) {
            if (constexpr double quick = 2; seconds <= quick && lacksDiagram()) {
                document().compile();
            }
        });
}

void CasesPanel::showProgress(double shareDone) {
    progress_->setFormat(classified_.running() ? QStringLiteral("%p%") : tr("Reasons: %p%"));
    progress_->setValue(static_cast<int>(100 * shareDone));
    progress_->setVisible(shareDone > 0 && shareDone < 1);
}

bool CasesPanel::requireTable() {
    const JobFailure* failure = table_.failure() ? table_.failure() : classified_.failure();
    if (document().network().size() == 0) {
        emptyState_->showMessage(tr("There is no classifier yet. Learn one from a table of cases, or open a network."),
                                 tr("Learn from a Table…"), [this] { askAndOpen(); });
    } else if (file_.path.isEmpty() || failure) {
        const QString invitation = tr(
            "Open a CSV file, an Excel workbook or an ARFF file, or drop one here. It needs a "
            "row for each case and a column for each feature. With a column for the class you also get the accuracy.");
        emptyState_->showMessage(file_.path.isEmpty() ? invitation : failure->text, tr("Open Table…"),
                                 [this] { askAndOpen(); });
    } else if (!table_.current()) {
        emptyState_->showMessage(tr("Reading the table…"));
    } else {
        return true;
    }
    return false;
}

void CasesPanel::refresh(Changes /*changes*/) {
    if (table_.current()) {
        reading_->showFacts(readingFactsOf(*table_.current()));
    }
    if (!requireTable() || !requireClassifier(*emptyState_)) {
        setResults(nullptr);
        return;
    }
    if (!list_->shown().results()) {
        emptyState_->showMessage(tr("Classifying…"));
    }
    const ResultsPtr results =
        classified_.request([project = document().effective(), table = table_.current()](const Control& control) {
            return classifyTable(table, project, control);
        });
    if (results) {
        setResults(results);
    }
}

void CasesPanel::setResults(const ResultsPtr& results) {
    matchTexts_->setVisible(results && (results->problemRows > 0 || !document().project()->aliases.empty()));
    const CompilationPtr compilation = document().outOfDate() ? nullptr : document().compilation();
    const bool sameRows = results && results_ && results_->table() == results;
    // A diagram that comes after the search has begun may prove more; one that only has another order does not.
    if (sameRows && (results_->diagram() || !compilation)) {
        return;
    }
    if (results) {
        showNotices(*results);
    } else {
        showAll_->hide();
    }
    progress_->hide();
    results_ =
        results ? std::make_shared<TableReasons>(results, compilation ? compilation->diagram : nullptr) : nullptr;
    list_->setResults(results_);
    if (!sameRows) {
        emit resultsChanged(results);
    }
}

void CasesPanel::showNotices(const ClassifiedTable& results) {
    QStringList notes;
    if (const auto& problem = results.firstProblem) {
        notes << tr("%n row(s) with errors. The first is on line %1: %2", nullptr, results.problemRows)
                     .arg(QLocale().toString(problem->place.line), translated(problem->cause));
    }
    for (const Warning& warning : results.mapper.warnings()) {
        notes << translated(warning.cause);
    }
    // A notice that the user has closed stays so.
    if (const QString notice = notes.join(u'\n'); std::exchange(lastNotice_, notice) != notice) {
        banner_->showNotice(Banner::Kind::Warning, notice);
        banner_->setVisible(!notes.isEmpty());
        if (results.firstProblem) {
            banner_->addButton(tr("Show These Rows"),
                               [this] { showOnly([](const ClassifiedTable::Row& row) { return row.hasProblems; }); });
        }
    }
}

void CasesPanel::showOnly(const RowFilter& filter) {
    showAll_->setVisible(filter != nullptr);
    list_->setFilter(filter);
}

void CasesPanel::showSummary() {
    const CaseModel& shown = list_->shown();
    export_->setEnabled(shown.results() != nullptr);
    const QString name = QFileInfo(file_.path).fileName();
    if (!shown.results()) {
        summary_->setText(name);
        return;
    }
    const int total = shown.results()->table->rowCount();
    summary_->setText(
        showAll_->isHidden()
            ? tr("%1: %Ln case(s)", nullptr, total).arg(name)
            : tr("%1: %2 of %Ln case(s)", nullptr, total).arg(name, QLocale().toString(shown.rowCount())));
    emptyState_->showContent();
}

void CasesPanel::askAndExport() {
    const ReasonsPtr results = list_->shown().reasons();
    const std::vector<int> cases = list_->shown().cases();
    const QString name = tr("%1 classified").arg(QFileInfo(file_.path).completeBaseName());
    const QString path = askSavePath(this, tr("Export Classified Cases"), name, {{tr("CSV table"), {"csv"}}});
    if (path.isEmpty()) {
        return;
    }
    exportInBackground(this, document(), path, [results, cases](const Control& control) {
        // Without the byte-order mark, Excel would not read the file as UTF-8.
        return QByteArray::fromStdString("\xEF\xBB\xBF" + results->csv(cases, control));
    });
}

void CasesPanel::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(document().network().size() > 0 && !droppedTable(*event).isEmpty());
}

void CasesPanel::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    open(droppedTable(*event));
}

} // namespace oddscope::ui
