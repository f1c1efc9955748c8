#include "ui/panels/lessons/add_step_dialog.h"

#include "core/sensitivity/entry.h"
#include "ui/common/banner.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/choice_report.h"
#include "ui/document/confidence.h"
#include "ui/document/document.h"
#include "ui/document/focusing.h"
#include "ui/panels/lessons/lesson_reader.h"
#include "ui/panels/lessons/scene_actions.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace oddscope::ui {
namespace {

constexpr const char* writtenLessonSetting = "lessons/written";

lessons::NewStep stepOnScreen(Document& document, const Theatre& theatre, const QWidget& window) {
    LessonScene scene;
    scene.example = document.project();
    scene.threshold = document.classifier().threshold;
    scene.compiled = document.compilation() && document.classifierProblem().isEmpty();
    scene.evidence = document.subject().evidence();
    scene.target = document.subject().target();
    scene.entry = document.pointing().selection().entry;
    if (scene.entry &&
        valueOf(document.effective()->network, *scene.entry) != valueOf(document.network(), *scene.entry)) {
        scene.movedTo = valueOf(document.effective()->network, *scene.entry);
    }
    scene.stage = theatre.arrangement();
    scene.explanation = reportedChoice<ExplanationChoice>(window).value_or(ExplanationChoice());
    if (const double confidence = Confidence::of(document).value(); confidence != Confidence::usual) {
        scene.confidence = confidence;
    }
    if (const Focusing& focusing = Focusing::of(document); focusing.isOn() && document.classifierProblem().isEmpty()) {
        scene.focus = focusing.ownFeatures().value_or(std::vector<int>());
    }
    scene.space = reportedChoice<SpaceChoice>(window).value_or(SpaceChoice());
    scene.algorithm = document.navigation().algorithm.value().value_or(AlgorithmChoice());
    return {.project =
                document.network().size() > 0 ? std::make_shared<const Project>(document.projectToSave()) : nullptr,
            .projectPath = toStd(document.path()),
            .situation = scene,
            .viewLines = spellViews(scene)};
}

} // namespace

AddStepDialog::AddStepDialog(Document& document, const Theatre& theatre, QWidget& window)
    : QDialog(&window), document_(document), step_(stepOnScreen(document, theatre, window)), problem_(new Banner),
      file_(named(new QLineEdit(QSettings().value(writtenLessonSetting).toString()), "stepFile", tr("Lesson file"))),
      title_(named(new QLineEdit, "stepTitle", tr("Title of the step"))),
      words_(named(new QPlainTextEdit, "stepWords", tr("The words of this step"))) {
    setWindowTitle(tr("Add This View as a Step"));
    identify(this, "addStepDialog", windowTitle());
    setHelpTopic(this, "writing-lessons");
    setAttribute(Qt::WA_DeleteOnClose);
    problem_->setObjectName("stepProblem");
    words_->setTabChangesFocus(true);
    words_->setPlaceholderText(tr("What should the learner notice here?"));

    auto* fileRow = new QHBoxLayout;
    fileRow->addWidget(file_, 1);
    for (const bool fresh : {true, false}) {
        auto* button = fresh ? named(new QPushButton(tr("New…")), "newLessonFile", tr("Start a new lesson file"))
                             : named(new QPushButton(tr("Choose…")), "chooseLessonFile", tr("Choose a lesson file"));
        button->setAutoDefault(false);
        fileRow->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, fresh] {
            const QList<FileType> types = {{tr("Lessons"), lessonExtensions}};
            const QString path = fresh ? askSavePath(this, tr("New Lesson"), tr("My lesson"), types)
                                       : askOpenPath(this, tr("Open a Lesson"), types);
            if (!path.isEmpty()) {
                file_->setText(QDir::toNativeSeparators(path));
                title_->setFocus();
            }
        });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Add the Step"), QDialogButtonBox::AcceptRole)->setObjectName("acceptStep");
    connect(buttons, &QDialogButtonBox::accepted, this, &AddStepDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(problem_);
    form->addRow(hintLabel(tr("The step goes to the end of the lesson, and will set the window up as it is now.")));
    form->addRow(tr("Lesson file"), fileRow);
    form->addRow(tr("Title"), title_);
    form->addRow(tr("Words"), words_);
    form->addRow(buttons);
    resize(36 * fontMetrics().height(), 20 * fontMetrics().height());
    (file_->text().isEmpty() ? file_ : title_)->setFocus();
}

void AddStepDialog::accept() {
    const QFileInfo file(QDir::cleanPath(file_->text().trimmed()));
    if (!file.isAbsolute()) {
        problem_->showNotice(Banner::Kind::Error, tr("Choose a lesson file, or start a new one."));
        return;
    }
    step_.title = toStd(title_->text());
    step_.markdown = toStd(words_->toPlainText());
    try {
        const auto [number, copy] = lessons::addStep(toStd(file.filePath()), step_);
        QSettings().setValue(writtenLessonSetting, file_->text());
        const QString place = QString::number(number);
        document_.navigation().announce(
            copy.empty()
                ? tr("Added step %1 to %2.").arg(place, file.fileName())
                : tr("Added step %1 to %2, and saved its network as %3.").arg(place, file.fileName(), toQt(copy)));
        emit added(file.filePath());
        QDialog::accept();
    } catch (const Error& error) {
        problem_->showNotice(Banner::Kind::Error, translated(error));
    }
}

} // namespace oddscope::ui
