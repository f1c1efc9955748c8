#include "ui/panels/lessons/lesson_panel.h"

#include "core/base/error.h"
#include "ui/common/banner.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/layouts.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/typing.h"
#include "ui/panels/lessons/add_step_dialog.h"
#include "ui/panels/lessons/lesson_player.h"
#include "ui/panels/lessons/lesson_reader.h"
#include "ui/panels/lessons/lesson_text.h"
#include "ui/panels/lessons/workbook.h"

#include <QFileInfo>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

constexpr const char* lessonFilesSetting = "lessons/files";
constexpr int mostLessonFiles = 5;

} // namespace

LessonPanel::LessonPanel(Document& document, Theatre& theatre)
    : Panel(document, {}), theatre_(theatre), problem_(new Banner), pages_(new QStackedWidget), list_(new QVBoxLayout),
      player_(new LessonPlayer(document, theatre)) {
    identify(this, "lessonPanel", tr("Lessons"));
    setHelpTopic(this, "lessons");
    problem_->setObjectName("lessonProblem");
    problem_->setClosable(true);

    auto* scroll = named(new QScrollArea, "lessonList", tr("Lessons"));
    scroll->setWidgetResizable(true);
    scroll->setBackgroundRole(QPalette::Base);
    auto* page = new QVBoxLayout(new QWidget);
    page->addLayout(list_);
    page->addStretch();
    list_->setSpacing(16);
    scroll->setWidget(page->parentWidget());
    auto* open = named(new QPushButton(tr("Open a Lesson File…")), "openLesson", tr("Open a lesson file"));
    auto* add = named(new QPushButton(tr("Add This View as a Step…")), "addStep", tr("Add this view as a step"));
    auto* chooser = new QWidget;
    auto* choices = new QVBoxLayout(chooser);
    choices->setContentsMargins(0, 0, 0, 0);
    choices->addWidget(scroll, 1);
    choices->addWidget(open);
    choices->addWidget(add);
    pages_->addWidget(chooser);
    pages_->addWidget(player_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(problem_);
    column->addWidget(pages_, 1);

    connect(open, &QPushButton::clicked, this, [this] {
        const QString path = askOpenPath(this, tr("Open a Lesson"), {{tr("Lessons"), lessonExtensions}});
        if (!path.isEmpty()) {
            openLesson(path);
        }
    });
    connect(add, &QPushButton::clicked, this, &LessonPanel::addStep);
    connect(player_, &LessonPlayer::left, this, [this, chooser] {
        problem_->hide();
        listLessons();
        pages_->setCurrentWidget(chooser);
    });
}

void LessonPanel::refresh(Changes /*changes*/) {
    if (!shipped_.isEmpty()) {
        return;
    }
    for (const QString& path : shippedLessons(QLocale())) {
        try {
            const Lesson lesson = readLesson(path);
            shipped_.append(
                {path, tr("%1. %2").arg(QString::number(shipped_.size() + 1), lesson.title), lesson.summary});
        } catch (const Error& error) {
            problem_->showNotice(Banner::Kind::Error, translated(error));
        }
    }
    listLessons();
}

void LessonPanel::listLessons() {
    removeWidgets(*list_);
    for (const QString& path : QSettings().value(lessonFilesSetting).toStringList()) {
        if (QFileInfo::exists(path)) {
            addListing({path, QFileInfo(path).fileName()}, "lessonFile" + QByteArray::number(list_->count()));
        }
    }
    for (const Listing& listing : shipped_) {
        addListing(listing, "lesson-" + QFileInfo(listing.path).completeBaseName().toUtf8());
    }
    auto* before = findChild<QWidget*>("lessonList");
    for (int index = 0; index < list_->count(); ++index) {
        QWidget* start = list_->itemAt(index)->widget()->findChild<QPushButton*>();
        setTabOrder(std::exchange(before, start), start);
    }
}

void LessonPanel::addListing(const Listing& listing, const QByteArray& name) {
    const bool finished = Workbook(listing.path).isFinished();
    auto* start = named(new QPushButton(tr("Start")), name.constData(), tr("Start the lesson: %1").arg(listing.title));
    connect(start, &QPushButton::clicked, this, [this, path = listing.path] { openLesson(path); });
    auto* row = new QHBoxLayout;
    row->addWidget(start);
    row->addWidget(named(hintLabel(finished ? "✓ " + tr("Finished") : QString()), (name + "-state").constData(), {}),
                   1);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->addWidget(headingLabel(listing.title));
    if (!listing.summary.isEmpty()) {
        column->addWidget(new LessonText(listing.summary));
    }
    column->addLayout(row);
    list_->addWidget(column->parentWidget());
}

void LessonPanel::rememberFile(const QString& path) {
    QSettings settings;
    QStringList paths = settings.value(lessonFilesSetting).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings.setValue(lessonFilesSetting, paths.mid(0, mostLessonFiles));
}

void LessonPanel::openLesson(const QString& path) {
    try {
        commitTyping(document());
        Lesson lesson = readLesson(path, std::make_shared<const Project>(document().projectToSave()));
        // An author who opens their file again, to see a change, wants the step that they were on.
        const bool again = std::exchange(path_, path) == path && !lesson.isShipped();
        if (!lesson.isShipped()) {
            rememberFile(path);
        }
        problem_->hide();
        if (!lesson.warnings.isEmpty()) {
            problem_->showNotice(Banner::Kind::Warning, lesson.warnings.mid(0, 3).join(u'\n'));
        }
        const auto listed = std::ranges::find(shipped_, path, &Listing::path);
        const QString title = listed == shipped_.end() ? lesson.title : listed->title;
        pages_->setCurrentWidget(player_);
        player_->play(std::move(lesson), title, again ? player_->step() : 0);
    } catch (const Error& error) {
        problem_->showNotice(Banner::Kind::Error, translated(error));
    }
}

void LessonPanel::addStep() {
    if (!commitTyping(document())) {
        return;
    }
    auto* dialog = new AddStepDialog(document(), theatre_, *window());
    connect(dialog, &AddStepDialog::added, this, [this](const QString& path) {
        rememberFile(path);
        listLessons();
    });
    dialog->open();
}

} // namespace oddscope::ui
