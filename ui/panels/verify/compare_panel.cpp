#include "ui/panels/verify/compare_panel.h"

#include "core/explain/verify/comparison.h"
#include "core/formats/files.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/link_table.h"
#include "ui/common/sentences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/verify/verdict_line.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QPushButton>
#include <QTime>

namespace oddscope::ui {
namespace {

constexpr int mostRows = 200;

CompiledClassifier partsOf(const Compilation& compilation) {
    return {compilation.network(), compilation.classifier(), *compilation.diagram};
}

} // namespace

struct ComparePanel::Result {
    QStringList otherDecisions;
    Comparison comparison;
    std::vector<Warning> warnings;
};

ComparePanel::ComparePanel(Document& document)
    : CheckPanel(document, "compare", tr("Compare"),
                 tr("Find the instances on which another classifier with the same features decides differently.")),
      source_(named(new QComboBox, "compareSource", tr("What to compare with"))),
      threshold_(named(new QDoubleSpinBox, "compareThreshold", tr("The other threshold"))),
      keep_(named(new QPushButton(tr("Keep This Diagram")), "keepDiagram", tr("Keep this diagram"))),
      choose_(named(new QPushButton(tr("Choose…")), "chooseComparedFile", tr("Choose a file"))),
      about_(named(plainLabel(), "compareAbout", {})),
      verdict_(new VerdictLine("compareVerdict", tr("Result of the comparison"))),
      changes_(new LinkTable("changeTable", tr("Decisions that differ"))), note_(hintLabel()) {
    needWholeDiagram(tr("A comparison counts all instances, so it needs the whole diagram."));
    source_->addItems({tr("With another threshold"), tr("With the diagram before the last edit"),
                       tr("With a kept diagram"), tr("With a file")});
    source_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    threshold_->setRange(0, 1);
    threshold_->setDecimals(4);
    threshold_->setSingleStep(0.05);
    threshold_->setValue(0.75);
    threshold_->setKeyboardTracking(false);
    auto* row = new QHBoxLayout;
    row->addWidget(source_, 1);
    row->addWidget(threshold_);
    row->addWidget(keep_);
    row->addWidget(choose_);
    controls().addLayout(row);
    controls().addWidget(about_);
    results().addWidget(verdict_);
    results().addWidget(changes_, 1);
    results().addWidget(note_);
    results().addStretch();

    connect(source_, &QComboBox::currentIndexChanged, this, [this] {
        withdraw();
        askAgain();
    });
    connect(threshold_, &QDoubleSpinBox::valueChanged, this, &ComparePanel::askAgain);
    connect(keep_, &QPushButton::clicked, this, &ComparePanel::keepDiagram);
    connect(choose_, &QPushButton::clicked, this, &ComparePanel::chooseFile);
}

ComparePanel::Source ComparePanel::source() const {
    return static_cast<Source>(source_->currentIndex());
}

void ComparePanel::keepDiagram() {
    kept_ = document().compilation();
    keptDescription_ = tr("The other is “%1” as it was kept at %2.")
                           .arg(document().title(), QLocale().toString(QTime::currentTime(), QLocale::ShortFormat));
    askAgain();
}

void ComparePanel::chooseFile() {
    FileType type{tr("Networks and projects"), {"gz"}};
    for (const FormatInfo& format : fileFormats()) {
        type.suffixes << toQt(format.extensions);
    }
    if (const QString path = askOpenPath(this, tr("Compare with a File"), {type}); !path.isEmpty()) {
        path_ = path;
        askAgain();
    }
}

bool ComparePanel::updateQuestion() {
    const Classifier& classifier = compilation()->classifier();
    const bool byThreshold = classifier.rule == Rule::Threshold;
    threshold_->setVisible(source() == Source::Threshold && byThreshold);
    keep_->setVisible(source() == Source::Kept);
    choose_->setVisible(source() == Source::File);
    switch (source()) {
    case Source::Threshold:
        about_->setText(byThreshold ? tr("The present threshold is %1.").arg(localThreshold(classifier.threshold))
                                    : tr("This classifier picks the most probable class, so it has no threshold. "
                                         "Choose something else to compare with."));
        break;
    case Source::BeforeEdit:
        about_->setText(document().previousCompilation() ? QString()
                                                         : tr("Change a table or the threshold, and compile again."));
        break;
    case Source::Kept:
        about_->setText(kept_ ? keptDescription_ : tr("Keep this diagram, then edit the network or open another one."));
        break;
    case Source::File:
        about_->setText(path_.isEmpty() ? tr("Choose a project, or a network to be given the present roles and rule.")
                                        : tr("The other is %1.").arg(QFileInfo(path_).fileName()));
        break;
    }
    about_->setHidden(about_->text().isEmpty());
    return false;
}

void ComparePanel::check() {
    if (source() == Source::BeforeEdit || source() == Source::Kept) {
        compareWith(source() == Source::Kept ? kept_ : document().previousCompilation());
        return;
    }
    const QString path = source() == Source::File ? path_ : QString();
    if (source() == Source::File ? path.isEmpty() : compilation()->classifier().rule != Rule::Threshold) {
        withdraw();
        return;
    }
    run(
        [own = compilation(), path, threshold = threshold_->value()](const Control& control) {
            LoadedProject loaded = path.isEmpty() ? LoadedProject{*own->project} : loadProject(toStd(path));
            Project& other = loaded.project;
            if (path.isEmpty()) {
                other.classifier.threshold = threshold;
            } else if (other.classifier.classes.empty()) {
                other.classifier = transferClassifier(own->network(), own->classifier(), other.network);
            }
            Comparison comparison = compareClassifiers(partsOf(*own), other.network, other.classifier, control);
            return Result{decisionLabels(other.network, other.classifier), std::move(comparison), loaded.warnings};
        },
        [this](Result answer) { result_ = std::make_shared<Result>(std::move(answer)); });
}

void ComparePanel::compareWith(const CompilationPtr& other) {
    if (!other) {
        withdraw();
        return;
    }
    run(
        [own = compilation(), other](const Control& control) {
            return Result{decisionLabels(other->network(), other->classifier()),
                          compareClassifiers(partsOf(*own), partsOf(*other), control)};
        },
        [this](Result answer) { result_ = std::make_shared<Result>(std::move(answer)); });
}

void ComparePanel::present() {
    const Comparison& comparison = result_->comparison;
    QStringList notes;
    if (comparison.same()) {
        verdict_->setVerdict(CheckResult::Holds, tr("The same: the two agree on every instance."));
    } else {
        verdict_->setVerdict(
            CheckResult::Fails,
            tr("They differ on %1 of %2 instances (%3). In the present network that has probability %4.")
                .arg(localCount(comparison.changed), localCount(comparison.total),
                     localPercent(comparison.changed.shareOf(comparison.total)),
                     localEstimate(comparison.probability)));
        notes << samplingNote(comparison.probability);
    }

    changes_->setColumns({tr("Other"), tr("Present"), tr("Instances"), tr("Probability"), QString()}, 1, {2, 3});
    const auto nameIn = [](const QStringList& names, int decision) { return names.value(decision, tr("impossible")); };
    for (const DecisionChange& change : comparison.changes) {
        if (changes_->rowCount() == mostRows) {
            notes << tr("Only the %1 commonest kinds of change are listed.").arg(mostRows);
            break;
        }
        const int row = changes_->addRow({nameIn(result_->otherDecisions, change.otherDecision),
                                          nameIn(document().decisionNames(), change.decision),
                                          localCount(change.instances, 9), localEstimate(change.probability)});
        changes_->item(row, 1)->setIcon(classIcon(change.decision));
        changes_->setLink(row, 4, tr("example"), [this, example = change.example] { load(example); });
    }
    changes_->fitHeight(mostRows);
    changes_->setHidden(comparison.same());
    if (!result_->warnings.empty()) {
        notes << translated(result_->warnings.front());
    }
    note_->setText(notes.join(u' ').trimmed());
}

} // namespace oddscope::ui
