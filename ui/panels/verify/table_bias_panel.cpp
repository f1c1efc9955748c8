#include "ui/panels/verify/table_bias_panel.h"

#include "core/search/verify/verifier.h"
#include "ui/common/link_table.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/verify/example_panel.h"
#include "ui/panels/verify/verdict_line.h"

#include <QFileInfo>
#include <QLocale>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr int mostFlipsListed = 1000;

QString shareText(std::size_t part, int whole) {
    return localPercent(whole == 0 ? 0 : static_cast<double>(part) / whole);
}

} // namespace

TableBiasPanel::TableBiasPanel(Document& document, ReadCases read)
    : Panel(document, modelChanges | Change::Saved), read_(read), table_([this, &document] {
          return std::tuple(readings_, document.revision(modelChanges), document.project()->aliases);
      }),
      bias_([this, &document] { return std::pair(table_.current(), document.project()->protectedFeatures); }),
      content_(new QWidget), heading_(headingLabel()), verdict_(new VerdictLine("tableBias", tr("Bias in the table"))),
      open_(named(new QPushButton(tr("Go to Cases")), "openBiasTable", tr("Go to Cases"))),
      cancel_(named(new QPushButton(tr("Cancel")), "cancelTableBias", tr("Cancel the check"))),
      again_(named(new QPushButton(tr("Check Again")), "repeatTableBias", {})), details_(new QWidget),
      features_(new LinkTable("biasByFeature", tr("Rows that each protected feature can flip"))),
      groups_(new LinkTable("biasGroups", tr("Decisions in each group"))), rowsCaption_(hintLabel()),
      rows_(new LinkTable("flippedRows", tr("Rows that can be flipped"))) {
    identify(this, "biasOverTable", tr("Bias over a table"));
    auto* details = new QVBoxLayout(details_);
    details->setContentsMargins({});
    details->addWidget(features_);
    details->addWidget(hintLabel(tr("How often each group gets each decision. Other features can make the rates differ "
                                    "even where no row flips.")));
    details->addWidget(groups_);
    details->addWidget(rowsCaption_);
    details->addWidget(rows_);
    auto* column = new QVBoxLayout(content_);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(heading_);
    column->addWidget(verdict_);
    for (QPushButton* button : {open_, cancel_, again_}) {
        column->addWidget(button, 0, Qt::AlignLeft);
    }
    column->addWidget(details_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(content_);
    layout->addStretch();

    watch(table_);
    watch(bias_);
    connect(open_, &QPushButton::clicked, this, [&document] { document.navigation().show(View::Cases); });
    connect(cancel_, &QPushButton::clicked, this, [this] {
        table_.stop();
        bias_.stop();
    });
    connect(again_, &QPushButton::clicked, this, &TableBiasPanel::readAgain);
    document.subject().table.follow(this, [this](const TableFile& /*file*/) { readAgain(); });
}

void TableBiasPanel::readAgain() {
    ++readings_;
    refreshLater();
}

std::shared_ptr<const TableBias> TableBiasPanel::request() {
    const TableFile file = document().subject().tableFile();
    open_->setVisible(file.path.isEmpty());
    if (file.path.isEmpty()) {
        cancel_->hide();
        again_->hide();
        heading_->setText(tr("Real cases"));
        verdict_->setVerdict(CheckResult::Open, tr("Open a table of cases to see how many of its rows are affected."));
        return nullptr;
    }
    heading_->setText(tr("The rows of %1").arg(QFileInfo(file.path).fileName()));
    const auto table = table_.request([read = read_, file, project = document().effective()](const Control& control) {
        return classifyTable(std::make_shared<TextTable>(read(file, expectedHeadings(*project), control)), project,
                             control);
    });
    const auto bias =
        !table ? nullptr
               : bias_.request([table, features = protectedFeaturesOf(*document().project())](const Control& control) {
                     return measureBias(*table, features, control);
                 });
    const JobFailure* failure = table_.failure() ? table_.failure() : bias_.failure();
    const bool running = table_.running() || bias_.running();
    cancel_->setVisible(running);
    again_->setVisible(!bias && !running && !failure);
    if (!bias) {
        verdict_->setVerdict(CheckResult::Open, failure   ? failure->text
                                                : running ? tr("Checking the rows…")
                                                          : tr("The check was cancelled."));
    }
    return bias;
}

void TableBiasPanel::refresh(Changes /*changes*/) {
    const bool asked = document().classifierProblem().isEmpty() && !protectedFeaturesOf(*document().project()).empty();
    content_->setVisible(asked);
    const std::shared_ptr<const TableBias> bias = asked ? request() : nullptr;
    details_->setVisible(bias && bias->rows > 0);
    if (bias) {
        showVerdict(*bias);
        showFeatures(*bias);
        showGroups(*bias);
        showRows(std::nullopt);
    }
}

QString TableBiasPanel::nameOf(int feature) const {
    return document().displayNames()[document().classifier().features[feature]];
}

QString TableBiasPanel::findingText(int feature, int state) const {
    const Variable& variable = document().network()[document().classifier().features[feature]];
    return state == unobserved ? tr("%1 not given").arg(nameOf(feature))
                               : nameOf(feature) + " = " + toQt(variable.states[state]);
}

void TableBiasPanel::showVerdict(const TableBias& bias) {
    QStringList sentences{
        tr("The protected features alone can flip the decision in %1 of %Ln row(s) (%2).", nullptr, bias.rows)
            .arg(localCount(bias.flips.size()), shareText(bias.flips.size(), bias.rows))};
    if (bias.unsettled > 0) {
        sentences << tr("For %Ln row(s) that is not known.", nullptr, bias.unsettled);
    }
    if (bias.undecided > 0) {
        sentences << tr("Rows with no decision are left out: %L1.").arg(bias.undecided);
    }
    const bool open = bias.unsettled > 0 || bias.rows == 0;
    verdict_->setVerdict(!bias.flips.empty() ? CheckResult::Fails
                         : open              ? CheckResult::Open
                                             : CheckResult::Holds,
                         sentences.join(u' '));
}

void TableBiasPanel::showFeatures(const TableBias& bias) {
    features_->setColumns({tr("Changing"), tr("Flips"), tr("Share")}, 0, {1, 2});
    const auto addRow = [&](const QString& name, std::size_t flips, std::optional<int> feature) {
        const int row = features_->addRow({name, localCount(flips), shareText(flips, bias.rows)});
        if (flips > 0) {
            features_->setLink(row, 1, localCount(flips), [this, feature] {
                showRows(feature);
                rows_->setFocus();
            });
        }
    };
    for (const TableBias::OfFeature& of : bias.features) {
        addRow(tr("%1 alone").arg(nameOf(of.feature)), of.flips, of.feature);
    }
    addRow(tr("any of them, also together"), bias.flips.size(), std::nullopt);
    features_->setVisible(bias.features.size() > 1);
    features_->fitHeight(8);
    features_->setMinimumHeight(features_->maximumHeight());
}

void TableBiasPanel::showGroups(const TableBias& bias) {
    QList<int> numeric;
    const QStringList headings = QStringList{tr("Group"), tr("Rows")} + document().decisionNames();
    for (int column = 1; column < headings.size(); ++column) {
        numeric << column;
    }
    groups_->setColumns(headings, 0, numeric);
    for (const TableBias::OfFeature& of : bias.features) {
        for (const TableBias::Group& group : of.groups) {
            QStringList cells{findingText(of.feature, group.state), localCount(group.rows)};
            for (const int count : group.decisions) {
                cells << shareText(count, group.rows);
            }
            groups_->addRow(cells);
        }
    }
    groups_->fitHeight(12);
    groups_->setMinimumHeight(groups_->maximumHeight());
}

void TableBiasPanel::showRows(std::optional<int> feature) {
    const std::shared_ptr<const TableBias> bias = bias_.current();
    if (!bias) {
        return;
    }
    const QStringList& names = document().decisionNames();
    rows_->setColumns({tr("Line"), tr("Decision"), tr("Becomes"), tr("With")}, 3);
    int count = 0;
    for (const TableBias::Flip& together : bias->flips) {
        const auto own = std::ranges::find(together.alone, feature.value_or(-1), &TableBias::Change::firstFeature);
        if ((feature && own == together.alone.end()) || ++count > mostFlipsListed) {
            continue;
        }
        TableBias::Flip flip = together;
        flip.change = feature ? *own : flip.change;
        QStringList change;
        for (const auto& [changed, state] : flip.change.states) {
            change << findingText(changed, state);
        }
        const int row = rows_->addRow({{}, names[flip.decision], names[flip.change.decision], change.join(", ")});
        rows_->setLink(row, 0, QString::number(flip.line), [this, bias, flip] {
            if (bias == bias_.current()) {
                loadRow(flip);
            }
        });
    }
    QString caption = feature ? tr("The rows that %1 flips by itself. Click a line to load it.").arg(nameOf(*feature))
                              : tr("The rows that can be flipped. Click a line to load it.");
    if (count > mostFlipsListed) {
        caption += u' ' + tr("These are the first %L1; the command line lists all.").arg(mostFlipsListed);
    }
    rowsCaption_->setText(caption);
    rowsCaption_->setVisible(count > 0);
    rows_->setVisible(count > 0);
    rows_->fitHeight(8);
    rows_->setMinimumHeight(rows_->maximumHeight());
}

void TableBiasPanel::loadRow(const TableBias::Flip& flip) {
    const auto [instance, changed] = TableBias::casesOf(*table_.current(), flip);
    if (isWhole(instance)) {
        showPair(document(), {instance, changed, flip.decision, flip.change.decision});
    } else {
        document().subject().setInstance(instance);
    }
    const std::optional<int> truth = table_.current()->rows[flip.row].truth;
    document().subject().caseRow.set({QFileInfo(document().subject().tableFile().path).fileName(), flip.line,
                                      truth ? document().decisionNames()[*truth] : QString(), document().project(),
                                      instance});
}

} // namespace oddscope::ui
