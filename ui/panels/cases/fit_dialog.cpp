#include "ui/panels/cases/fit_dialog.h"

#include "core/cases/counted_cases.h"
#include "core/cases/reading/case_mapper.h"
#include "core/learn/fit.h"
#include "core/network/names.h"
#include "core/sensitivity/entry.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/panels/cases/alias_dialog.h"
#include "ui/panels/cases/reading_options.h"
#include "ui/panels/cases/table_dialog.h"
#include "ui/panels/cases/table_files.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

#include <cmath>

namespace oddscope::ui {
namespace {

class FitDialog final : public TableDialog {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::FitDialog)

public:
    FitDialog(QWidget* parent, std::shared_ptr<const Project> project, TableFile source, QWidget* content = new QWidget)
        : TableDialog(parent, std::move(source), "fit", tr("&Apply"), content, {56, 32}), project_(std::move(project)),
          names_(displayNames(project_->network)), content_(content) {
        setWindowTitle(tr("Fit to %1").arg(QFileInfo(file().path).fileName()));
        setAccessibleName(windowTitle());
        setHelpTopic(this, "learning#fit-a-network");
        auto* layout = new QVBoxLayout(content);
        layout->setContentsMargins({});
        layout->addWidget(plainLabel(
            tr("The ticked variables get the probabilities that suit the cases best. The others keep theirs.")));
        layout->addWidget(variables_, 1);
        layout->addLayout(makeControls());
        listVariables();
        connect(variables_, &QTreeWidget::itemChanged, this, &FitDialog::refit);
        connect(smoothing_, &QDoubleSpinBox::valueChanged, this, &FitDialog::refit);
        read();
    }

    Project fittedProject() const {
        Project result = *project_;
        result.network = network_;
        return result;
    }

private:
    enum Section { Name, Observed, Change, Entry };

    QLayout* makeControls() {
        auto* row = new QHBoxLayout;
        for (const auto& [text, state] : {std::pair{tr("&Tick All"), Qt::Checked}, {tr("Tick &None"), Qt::Unchecked}}) {
            auto* button = new QPushButton(text);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, wanted = state] { tickAll(wanted); });
            row->addWidget(button);
        }
        matchTexts_->setObjectName("fitMatchTexts");
        matchTexts_->setToolTip(tr("Say which state a text in the table stands for"));
        matchTexts_->setAutoDefault(false);
        connect(matchTexts_, &QPushButton::clicked, this, &FitDialog::matchTexts);
        row->addWidget(matchTexts_);
        matchTexts_->hide();
        smoothing_->setRange(0, 1000);
        smoothing_->setSingleStep(0.5);
        smoothing_->setValue(FitOptions().smoothing);
        smoothing_->setToolTip(
            plainToolTip(tr("Added to every count, so that what is not in the table is unlikely but not impossible.")));
        auto* label = new QLabel(tr("&Smoothing"));
        label->setBuddy(smoothing_);
        row->addStretch(1);
        row->addWidget(label);
        row->addWidget(smoothing_);
        return row;
    }

    void listVariables() {
        variables_->setHeaderLabels({tr("Variable"), tr("Observed"), tr("Largest Change"), tr("In the Entry")});
        variables_->setRootIsDecorated(false);
        variables_->setUniformRowHeights(true);
        variables_->setAlternatingRowColors(true);
        variables_->setAllColumnsShowFocus(true);
        variables_->header()->setSectionsMovable(false);
        for (const std::string& name : names_) {
            auto* item = new QTreeWidgetItem(variables_, {toQt(name).simplified()});
            item->setCheckState(Name, Qt::Checked);
            item->setSizeHint(Observed, {8 * fontMetrics().height(), fontMetrics().height() + 6});
        }
    }

    void tickAll(Qt::CheckState state) {
        const QSignalBlocker quiet(variables_);
        for (int variable = 0; variable < variables_->topLevelItemCount(); ++variable) {
            variables_->topLevelItem(variable)->setCheckState(Name, state);
        }
        refit();
    }

    void read() override {
        content_->setEnabled(false);
        showWork(tr("Reading the table…"));
        job().stream([this, source = file(), project = project_](const Control& control, const Job::Post& post) {
            const auto texts =
                std::make_shared<const TextTable>(readTableAt(source, expectedHeadings(project->network), control));
            post([this, texts] { showFacts(readingFactsOf(*texts)); });
            const auto counted = std::make_shared<const TableOfEvidence>(countCases(*texts, *project, control));
            post([this, texts, counted] {
                texts_ = texts;
                table_ = counted;
                matchTexts_->setVisible(table_->badRows > 0 || !project_->aliases.empty());
                content_->setEnabled(true);
                variables_->setFocus();
                refit();
            });
        });
    }

    void matchTexts() {
        askAliases(this, std::make_shared<const Project>(withColumnsAsFeatures(*project_, texts_->layout)), texts_,
                   [this](const std::vector<CellAlias>& aliases) {
                       auto matched = std::make_shared<Project>(*project_);
                       matched->aliases = aliases;
                       project_ = std::move(matched);
                       read();
                   });
    }

    void refit() {
        if (const auto& problem = table_->firstProblem; problem && table_->cases.empty()) {
            job().cancel();
            showWork(tr("No row can be used. Match Texts says which state a text stands for.\nLine %1: %2")
                         .arg(QLocale().toString(problem->place.line), translated(problem->cause)));
            return;
        }
        FitOptions options{.smoothing = smoothing_->value()};
        for (int variable = 0; variable < variables_->topLevelItemCount(); ++variable) {
            if (variables_->topLevelItem(variable)->checkState(Name) == Qt::Unchecked) {
                options.kept.push_back(variable);
            }
        }
        showWork(tr("Fitting…"));
        job().start([project = project_, table = table_, options](
                        const Control& control) { return fitTables(project->network, table->cases, options, control); },
                    [this](Fitted fitted) { present(std::move(fitted)); });
    }

    void describe(const Fitted& fitted, int variable) {
        const TableFit& table = fitted.tables[variable];
        const auto valueIn = [&](const Network& network) {
            return localProbability(network[variable].row(table.mostChanged.row)[table.mostChanged.state]);
        };
        const bool changed = table.largestChange > 0;
        QString change =
            changed ? valueIn(project_->network) + QStringLiteral(" → ") + valueIn(fitted.network) : tr("none");
        if (table.outcome != TableFit::Outcome::Estimated) {
            change = table.outcome == TableFit::Outcome::Kept ? tr("kept") : tr("no case bears on it");
        }
        const QString entry = changed ? toQt(describeEntry(fitted.network, names_, table.mostChanged)) : QString();
        QTreeWidgetItem& item = *variables_->topLevelItem(variable);
        item.setText(Observed,
                     table.observedCases > 0 ? tr("in %Ln case(s)", nullptr, table.observedCases) : tr("hidden"));
        item.setText(Change, change);
        item.setForeground(Change, changed ? theme().text : theme().mutedText);
        item.setText(Entry, entry.simplified());
        item.setToolTip(Entry, changed ? plainToolTip(entry) : QString());
    }

    void present(Fitted fitted) {
        const QSignalBlocker quiet(variables_);
        for (int variable = 0; variable < fitted.network.size(); ++variable) {
            describe(fitted, variable);
        }
        const int em = fontMetrics().height();
        for (const Section section : {Name, Observed, Change}) {
            variables_->resizeColumnToContents(section);
            variables_->setColumnWidth(section, std::min(variables_->columnWidth(section) + em, 16 * em));
        }
        QStringList notes;
        if (const auto& problem = table_->firstProblem) {
            notes << tr("⚠ %Ln row(s) with errors are left out. The first is on line %1: %2", nullptr, table_->badRows)
                         .arg(QLocale().toString(problem->place.line), translated(problem->cause));
        }
        for (const Message& note : fitted.notes) {
            notes << translated(note);
        }
        const auto shown = [](double logLikelihood) { return QLocale().toString(logLikelihood, 'f', 1); };
        QStringList verdict{tr("Fitted to %Ln case(s).", nullptr, fitted.cases)};
        if (fitted.iterations() > 1) {
            verdict << tr("EM took %Ln iteration(s).", nullptr, fitted.iterations());
        }
        verdict << (std::isinf(fitted.logLikelihoodBefore)
                        ? tr("The log-likelihood is %1.").arg(shown(fitted.logLikelihood))
                        : tr("The log-likelihood goes from %1 to %2; higher is better.")
                              .arg(shown(fitted.logLikelihoodBefore), shown(fitted.logLikelihood)));
        network_ = std::move(fitted.network);
        showResult(verdict.join(u' '), notes, table_->warnings);
    }

    std::shared_ptr<const Project> project_;
    std::vector<std::string> names_;
    std::shared_ptr<const TextTable> texts_;
    std::shared_ptr<const TableOfEvidence> table_;
    Network network_;

    QWidget* content_;
    QTreeWidget* variables_ = named(new QTreeWidget, "fitVariables", tr("Variables to fit"));
    QPushButton* matchTexts_ = new QPushButton(tr("&Match Texts…"));
    QDoubleSpinBox* smoothing_ = named(new QDoubleSpinBox, "fitSmoothing", tr("Smoothing"));
};

} // namespace

std::optional<Project> askFit(QWidget* parent, std::shared_ptr<const Project> project, TableFile& file) {
    FitDialog dialog(parent, std::move(project), file);
    const bool accepted = dialog.exec() == QDialog::Accepted;
    file = dialog.file();
    return accepted ? std::optional(dialog.fittedProject()) : std::nullopt;
}

} // namespace oddscope::ui
