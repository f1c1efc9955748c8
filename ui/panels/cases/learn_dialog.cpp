#include "ui/panels/cases/learn_dialog.h"

#include "core/cases/reading/to_dataset.h"
#include "core/network/yes_no.h"
#include "ui/common/scrolling.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/cases/column_preview.h"
#include "ui/panels/cases/column_tools.h"
#include "ui/panels/cases/learn_comparison.h"
#include "ui/panels/cases/learn_settings.h"
#include "ui/panels/cases/reading_options.h"
#include "ui/panels/cases/table_dialog.h"
#include "ui/panels/cases/table_files.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QScrollBar>

namespace oddscope::ui {
namespace {

using DatasetPtr = std::shared_ptr<const Dataset>;

class LearnDialog final : public TableDialog {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::LearnDialog)

public:
    LearnDialog(QWidget* parent, TableFile source, QWidget* content = new QWidget)
        : TableDialog(parent, std::move(source), "learn", tr("&Learn"), content, {74, 42}), content_(content) {
        setWindowTitle(tr("Learn from %1").arg(QFileInfo(file().path).fileName()));
        setAccessibleName(windowTitle());
        setHelpTopic(this, "learning#learn-a-classifier");
        auto* right = new QVBoxLayout;
        right->addWidget(preview_, 5);
        right->addWidget(tools_);
        right->addWidget(comparison_, 4);
        QScrollArea* left = scrolling(settings_);
        left->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        left->setFixedWidth(settings_->minimumSizeHint().width() + left->verticalScrollBar()->sizeHint().width());
        auto* layout = new QHBoxLayout(content);
        layout->setContentsMargins({});
        layout->setSpacing(12);
        layout->addWidget(left);
        layout->addLayout(right, 1);

        connect(settings_, &LearnSettings::changed, this, &LearnDialog::relearn);
        connect(comparison_, &LearnComparison::featureCountChosen, settings_, &LearnSettings::setFeatureCount);
        connect(tools_, &ColumnTools::predictedChosen, settings_, &LearnSettings::setPredicted);
        connect(tools_, &ColumnTools::cutsChosen, this, [this](int column, const std::vector<double>& cuts) {
            choices_.cuts[column] = cuts;
            std::erase_if(choices_.cuts, [](const auto& own) { return own.second.empty(); });
            relearn();
        });
        connect(preview_, &ColumnPreview::wanted, this, [this](int column, bool wanted) {
            choices_.wanted[column] = wanted;
            relearn();
        });
        read();
    }

    const Learned& learned() const { return learned_; }

private:
    void read() override {
        tools_->setColumns(nullptr, {}, 0);
        content_->setEnabled(false);
        showWork(tr("Reading the table…"));
        job().start(
            [source = file()](const Control& control) {
                const TextTable table = readTableAt(source, {}, control);
                return std::pair(std::make_shared<const Dataset>(toDataset(table, control)), readingFactsOf(table));
            },
            [this](std::pair<DatasetPtr, ReadingFacts> result) {
                showFacts(result.second);
                begin(std::move(result.first));
            });
    }

    void begin(DatasetPtr dataset) {
        data_ = std::move(dataset);
        choices_ = {};
        preview_->showColumns(*data_);
        settings_->setTable(*data_);
        content_->setEnabled(true);
        settings_->setFocus();
        relearn();
    }

    void relearn() {
        LearnOptions options = settings_->options();
        options.columns.wanted = choices_.wanted;
        options.columns.cuts = choices_.cuts;
        tools_->setColumns(data_, options.columns, settings_->mainClass());
        comparison_->setEnabled(false);
        showWork(tr("Learning…"));
        job().stream([this, dataset = data_, options](const Control& control, const Job::Post& post) {
            // The columns can be worked on while the models are tried.
            post([this, plans = planColumns(*dataset, options.columns)] { preview_->showPlans(plans); });
            post([this, learned = std::make_shared<Learned>(learn(*dataset, options, control))] { present(*learned); });
        });
    }

    void present(Learned& learned) {
        preview_->showPlans(learned.columns);
        comparison_->showGrounds(learned);
        comparison_->setEnabled(true);
        const Classifier& classifier = learned.project.classifier;
        QStringList verdict{
            tr("%1 with %Ln feature(s):", nullptr, static_cast<int>(classifier.features.size()))
                .arg(LearnComparison::modelName(learned.recipe)),
            tr("%1 right in %2-fold cross-validation on %Ln case(s). Always guessing the commonest class gets %3.",
               nullptr, learned.cases)
                .arg(localPercent(learned.accuracy), QLocale().toString(learned.folds),
                     localPercent(learned.baseline))};
        if (classifier.classes.size() > 1) {
            verdict << tr("A case counts only if all its classes are right.");
        }
        QStringList notes;
        if (learned.accuracy <= learned.baseline) {
            notes << tr("⚠ This classifier is no better than guessing the commonest class.");
        }
        for (const Message& note : learned.notes) {
            notes << translated(note);
        }
        if (learned.untrimmedAccuracy) {
            notes << tr("With all columns as features it gets %1 right.").arg(localPercent(*learned.untrimmedAccuracy));
        }
        learned.project.classifier = withYesPositive(learned.project.network, classifier);
        learned.project.network.description = toStd(origin(learned));
        learned_ = std::move(learned);
        showResult(verdict.join(u' '), notes, data_->warnings);
    }

    /// The core describes it in English. It stays in the project, so it speaks of the past.
    QString origin(const Learned& learned) const {
        return tr("It was learned from %Ln case(s) of %1. At that time it got %2 of unseen cases right (in %3-fold "
                  "cross-validation), and always guessing the commonest class got %4.",
                  nullptr, learned.cases)
            .arg(QFileInfo(file().path).fileName(), localPercent(learned.accuracy), QLocale().toString(learned.folds),
                 localPercent(learned.baseline));
    }

    DatasetPtr data_;
    ColumnChoices choices_; ///< for its wishes and cuts; the classes are the settings'
    Learned learned_;

    QWidget* content_;
    LearnSettings* settings_ = new LearnSettings;
    ColumnPreview* preview_ = new ColumnPreview;
    ColumnTools* tools_ = new ColumnTools(*preview_);
    LearnComparison* comparison_ = new LearnComparison;
};

} // namespace

std::optional<Learned> askLearn(QWidget* parent, TableFile& file) {
    LearnDialog dialog(parent, file);
    const bool accepted = dialog.exec() == QDialog::Accepted;
    file = dialog.file();
    return accepted ? std::optional(dialog.learned()) : std::nullopt;
}

} // namespace oddscope::ui
