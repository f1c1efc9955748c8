#include "ui/panels/cases/learn_dialog.h"

#include "core/cases/reading/to_dataset.h"
#include "core/learn/learn.h"
#include "core/network/yes_no.h"
#include "ui/common/encoding_menu.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/subject.h"
#include "ui/jobs/job.h"
#include "ui/panels/cases/column_preview.h"
#include "ui/panels/cases/table_files.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace oddscope::ui {
namespace {

using DatasetPtr = std::shared_ptr<const Dataset>;

class LearnDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::LearnDialog)

public:
    LearnDialog(QWidget* parent, TableFile file) : QDialog(parent), file_(std::move(file)) {
        setWindowTitle(tr("Learn from %1").arg(QFileInfo(file_.path).fileName()));
        identify(this, "learnDialog", windowTitle());
        setHelpTopic(this, "cases#learn-a-classifier");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        accept_ = buttons->addButton(tr("&Learn"), QDialogButtonBox::AcceptRole);
        accept_->setObjectName("learnAccept");
        buttons->addButton(encoding_, QDialogButtonBox::ResetRole);
        buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
        buttons->setFocusProxy(nullptr); // with Learn as its proxy, Tab would pass over Cancel
        accept_->setEnabled(false);
        verdict_->setObjectName("learnVerdict");
        notes_->setReadOnly(true);
        notes_->setTabChangesFocus(true);
        notes_->hide();
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(makeSettings());
        layout->addWidget(preview_, 1);
        layout->addWidget(notes_);
        layout->addWidget(verdict_);
        layout->addWidget(buttons);
        resize((QSize(62, 38) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&job_, &Job::failed, this, [this](const JobFailure& failure) { verdict_->setText(failure.text); });
        connect(preview_, &ColumnPreview::wanted, this, [this](int column, bool wanted) {
            options_.columns.wanted[column] = wanted;
            relearn();
        });
        offerEncodings(*encoding_, [this](const QString& encoding) {
            file_.encoding = encoding;
            done(readAgain);
        });
        encoding_->setAutoDefault(false);
        encoding_->setHidden(file_.encoding.isEmpty());
        job_.start(
            [source = file_](const Control& control) {
                TextTable table = readTableAt(source, {}, control);
                const bool inDoubt = table.encodingInDoubt;
                return std::pair(std::make_shared<const Dataset>(toDataset(std::move(table), control)), inDoubt);
            },
            [this](std::pair<DatasetPtr, bool> read) {
                encoding_->setVisible(read.second || !file_.encoding.isEmpty());
                begin(std::move(read.first));
            });
    }

    /// The dialog's result when the user has chosen another encoding.
    static constexpr int readAgain = QDialog::Accepted + 1;

    const Project& project() const { return project_; }
    const TableFile& file() const { return file_; }

private:
    QWidget* makeSettings() {
        model_->addItems({tr("Naive Bayes"), tr("Tree-augmented (TAN)")});
        model_->setToolTip(plainToolTip(tr("Naive Bayes takes the features as independent given the class. TAN lets "
                                           "each depend on one other, which often fits better but needs more cases.")));
        class_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        intervals_->setRange(2, 50);
        intervals_->setValue(options_.columns.intervals);
        intervals_->setToolTip(plainToolTip(
            tr("A column of numbers is cut into this many intervals, with about equally many cases in each.")));
        smoothing_->setRange(0, 1000);
        smoothing_->setSingleStep(0.5);
        smoothing_->setValue(Recipe().smoothing);
        smoothing_->setToolTip(
            plainToolTip(tr("Added to every count, so that what is not in the table is unlikely but not impossible.")));
        settings_->setEnabled(false);
        auto* grid = new QGridLayout(settings_);
        grid->setContentsMargins({});
        grid->setColumnStretch(0, 1);
        int column = 0;
        for (const auto& [text, field] : {std::pair<QString, QWidget*>{tr("&Class to predict"), class_},
                                          {tr("&Model"), model_},
                                          {tr("&Intervals"), intervals_},
                                          {tr("&Smoothing"), smoothing_}}) {
            auto* label = new QLabel(text);
            label->setBuddy(field);
            grid->addWidget(label, 0, column);
            grid->addWidget(field, 1, column++);
        }
        return settings_;
    }

    void begin(DatasetPtr dataset) {
        data_ = std::move(dataset);
        for (const DataColumn& column : data_->columns) {
            class_->addItem(toQt(column.name).simplified());
        }
        class_->setCurrentIndex(likelyClassColumn(*data_));
        preview_->showColumns(*data_);
        settings_->setEnabled(true);
        class_->setFocus();
        connect(class_, &QComboBox::currentIndexChanged, this, &LearnDialog::relearn);
        connect(model_, &QComboBox::currentIndexChanged, this, &LearnDialog::relearn);
        connect(intervals_, &QSpinBox::valueChanged, this, &LearnDialog::relearn);
        connect(smoothing_, &QDoubleSpinBox::valueChanged, this, &LearnDialog::relearn);
        relearn();
    }

    void relearn() {
        options_.columns.classColumn = class_->currentIndex();
        options_.columns.intervals = intervals_->value();
        options_.model = model_->currentIndex() == 0 ? Model::Naive : Model::Tan;
        options_.smoothing = smoothing_->value();
        accept_->setEnabled(false);
        verdict_->setText(tr("Learning…"));
        job_.start(
            [dataset = data_, options = options_](const Control& control) { return learn(*dataset, options, control); },
            [this](Learned learned) { present(std::move(learned)); });
    }

    void present(Learned learned) {
        preview_->showPlans(learned.columns);
        verdict_->setText(tr("%1 right in %2-fold cross-validation on %Ln case(s). Always guessing the commonest class "
                             "gets %3.",
                             nullptr, learned.cases)
                              .arg(localPercent(learned.accuracy), QLocale().toString(learned.folds),
                                   localPercent(learned.baseline)));
        QStringList notes;
        for (const Message& note : learned.notes) {
            notes << translated(note);
        }
        for (const auto& [place, cause] : data_->warnings) {
            notes << (place.line > 0 ? tr("Line %1: %2").arg(QLocale().toString(place.line), translated(cause))
                                     : translated(cause));
        }
        constexpr int mostLines = 4;
        notes_->setPlainText(notes.join(u'\n'));
        notes_->setFixedHeight(std::min(static_cast<int>(notes.size()) + 1, mostLines) * fontMetrics().lineSpacing() +
                               12);
        notes_->setVisible(!notes.isEmpty());
        project_ = std::move(learned.project);
        project_.classifier = withYesPositive(project_.network, project_.classifier);
        accept_->setEnabled(true);
        accept_->setDefault(true);
    }

    TableFile file_;
    DatasetPtr data_;
    LearnOptions options_;
    Project project_;

    QWidget* settings_ = new QWidget;
    QComboBox* class_ = named(new QComboBox, "learnClass", tr("Class to predict"));
    QComboBox* model_ = named(new QComboBox, "learnModel", tr("Model"));
    QSpinBox* intervals_ = named(new QSpinBox, "learnIntervals", tr("Intervals"));
    QDoubleSpinBox* smoothing_ = named(new QDoubleSpinBox, "learnSmoothing", tr("Smoothing"));
    ColumnPreview* preview_ = new ColumnPreview;
    QPlainTextEdit* notes_ = named(new QPlainTextEdit, "learnNotes", tr("Notes on the table"));
    QLabel* verdict_ = headingLabel(tr("Reading the table…"));
    QPushButton* encoding_ = new QPushButton;
    QPushButton* accept_ = nullptr;
    Job job_;
};

} // namespace

std::optional<Project> askLearn(QWidget* parent, TableFile& file) {
    while (true) {
        LearnDialog dialog(parent, file);
        const int result = dialog.exec();
        file = dialog.file();
        if (result != LearnDialog::readAgain) {
            return result == QDialog::Accepted ? std::optional(dialog.project()) : std::nullopt;
        }
    }
}

} // namespace oddscope::ui
