#include "ui/panels/lessons/exercise_box.h"

#include "core/network/names.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/typing.h"
#include "ui/jobs/job.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {
namespace {

using lessons::Task;

bool haveOneShape(const Network& one, const Network& other) {
    return std::ranges::equal(one.variables, other.variables, [](const Variable& a, const Variable& b) {
        return a.name == b.name && a.states == b.states && a.parents == b.parents;
    });
}

} // namespace

ExerciseBox::ExerciseBox(Document& document, const LessonStep& step, Workbook workbook, QObject& examination)
    : document_(document), step_(step), workbook_(std::move(workbook)), examination_(examination),
      verdict_(named(headingLabel(), "exerciseVerdict", {})), detail_(named(plainLabel(), "exerciseDetail", {})) {
    setFrameShape(QFrame::StyledPanel);
    const lessons::Mark earlier = workbook_.markOf(step);
    auto* column = new QVBoxLayout(this);
    column->addWidget(named(hintLabel(instruction()), "exerciseTask", {}));
    if (asksForFeatures(step.exercise->task)) {
        addFeatures(earlier.answer);
    } else if (asksForNumber(step.exercise->task)) {
        number_ = named(new QLineEdit(toQt(earlier.answer)), "exerciseNumber", tr("Your answer"));
        connect(number_, &QLineEdit::returnPressed, this, &ExerciseBox::check);
        column->addWidget(number_);
    }
    auto* button = named(new QPushButton(tr("Check")), "checkAnswer", tr("Check the answer"));
    connect(button, &QPushButton::clicked, this, &ExerciseBox::check);
    auto* row = new QHBoxLayout;
    row->addWidget(button);
    row->addWidget(verdict_, 1);
    column->addLayout(row);
    column->addWidget(detail_);
    detail_->hide();
    if (earlier.judgement) {
        tell(*earlier.judgement, tr("Your last answer was: %1").arg(toQt(earlier.answer)));
    }
}

QString ExerciseBox::instruction() const {
    const lessons::Exercise& exercise = *step_.exercise;
    switch (exercise.task) {
    case Task::FindInstance:
        return tr("Choose a state for every feature in the window.");
    case Task::MoveEntry:
        return exercise.within ? tr("Move the entry in the window, at most %1 past the change of decision.")
                                     .arg(localNumber(*exercise.within))
                               : tr("Move the entry in the window.");
    case Task::TypePosterior:
    case Task::TypeSensitivity:
        return exercise.within ? tr("Type the number, to within %1.").arg(localNumber(*exercise.within))
                               : tr("Type the number, to two decimals or more.");
    case Task::TypeRobustness:
    case Task::TypeInstanceCount:
        return tr("Type the whole number.");
    default:
        return tr("Tick the features.");
    }
}

void ExerciseBox::addFeatures(const std::string& earlier) {
    const lessons::Situation& situation = step_.exercise->situation;
    const Network& network = situation.project().network;
    const std::vector<std::string> names = displayNames(network);
    std::vector<int> ticked;
    try {
        ticked = lessons::variablesIn(network, earlier);
    } catch (const InputError&) {
        ticked.clear(); // the settings were edited
    }
    for (const int variable : situation.project().classifier.features) {
        const QString text = toQt(names[variable] + " = " + network[variable].states[situation.evidence[variable]]);
        const QByteArray name = "exerciseFeature" + QByteArray::number(features_.size());
        auto* box = named(new QCheckBox(plainMenuText(text)), name.constData(), text);
        box->setToolTip(plainToolTip(text));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setChecked(std::ranges::count(ticked, variable) > 0);
        features_.append(box);
        layout()->addWidget(box);
    }
}

std::string ExerciseBox::answer() const {
    const lessons::Exercise& exercise = *step_.exercise;
    const Project& project = exercise.situation.project();
    if (number_) {
        QString text = number_->text().normalized(QString::NormalizationForm_KC).trimmed();
        const bool whole = exercise.task == Task::TypeRobustness || exercise.task == Task::TypeInstanceCount;
        return toStd(whole ? text : text.replace(u',', u'.'));
    }
    if (asksForFeatures(exercise.task)) {
        std::vector<int> ticked;
        for (qsizetype feature = 0; feature < features_.size(); ++feature) {
            if (features_[feature]->isChecked()) {
                ticked.push_back(project.classifier.features[feature]);
            }
        }
        return lessons::spellVariables(project.network, ticked);
    }
    if (!haveOneShape(document_.network(), project.network)) {
        throw InputError(message("The window does not hold this exercise’s network. Press Reset to open it."));
    }
    if (exercise.task == Task::FindInstance) {
        return lessons::spellInstanceAnswer(project, toInstance(project.classifier, document_.subject().evidence()));
    }
    return lessons::spellMoveAnswer(project.network, document_.effective()->network,
                                    document_.pointing().selection().entry);
}

void ExerciseBox::check() {
    commitTyping(document_);
    std::string given;
    try {
        given = answer();
    } catch (const InputError& error) {
        tell(QString(), translated(error));
        return;
    }
    // An earlier check of this exercise may still run, even from an earlier box, and must not have the last word.
    delete examination_.findChild<Job*>(workbook_.keyOf(step_));
    auto* job = new Job(&examination_);
    job->setObjectName(workbook_.keyOf(step_));
    job->setTimeLimit(120);
    connect(job, &Job::failed, this, [this](const JobFailure& failure) { tell(QString(), failure.text); });
    connect(job, &Job::failed, job, [given, step = step_, workbook = workbook_](const JobFailure& failure) {
        if (failure.limitReached) { // it is an answer all the same, and may be judged when it is marked
            workbook.note(step, given, {});
        }
    });
    tell(tr("Checking…"), {});
    job->start([exercise = *step_.exercise,
                given](const Control& control) { return lessons::Examiner(exercise).judge(given, control); },
               [self = QPointer(this), given, step = step_, workbook = workbook_](const lessons::Judgement& judgement) {
                   workbook.note(step, given, judgement);
                   if (self) {
                       self->tell(judgement, judgement.isRight() ? QString() : translated(judgement.why));
                   }
               });
}

void ExerciseBox::tell(const lessons::Judgement& judgement, const QString& detail) {
    tell(judgement.isRight()                                       ? "✓ " + tr("Right.")
         : judgement.outcome == lessons::Judgement::Outcome::Wrong ? "✗ " + tr("Not quite.")
                                                                   : tr("Not known."),
         detail);
}

void ExerciseBox::tell(const QString& verdict, const QString& detail) {
    verdict_->setText(verdict);
    detail_->setText(detail);
    detail_->setHidden(detail.isEmpty());
    emit told();
}

} // namespace oddscope::ui
