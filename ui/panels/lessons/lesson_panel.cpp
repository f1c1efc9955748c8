#include "ui/panels/lessons/lesson_panel.h"

#include "core/base/error.h"
#include "ui/common/banner.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/lessons/lesson_player.h"
#include "ui/panels/lessons/lesson_reader.h"
#include "ui/panels/lessons/lesson_text.h"

#include <QFileInfo>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace oddscope::ui {

LessonPanel::LessonPanel(Document& document, QWidget* parent)
    : Panel(document, {}, parent), problem_(new Banner), pages_(new QStackedWidget),
      list_(new QVBoxLayout(new QWidget)), player_(new LessonPlayer(document)) {
    identify(this, "lessonPanel", tr("Lessons"));
    setHelpTopic(this, "lessons");
    problem_->setObjectName("lessonProblem");
    problem_->setClosable(true);

    auto* scroll = named(new QScrollArea, "lessonList", tr("Lessons"));
    scroll->setWidgetResizable(true);
    scroll->setBackgroundRole(QPalette::Base);
    scroll->setWidget(list_->parentWidget());
    auto* open = named(new QPushButton(tr("Open a Lesson File…")), "openLesson", tr("Open a lesson file"));
    auto* chooser = new QWidget;
    auto* choices = new QVBoxLayout(chooser);
    choices->setContentsMargins(0, 0, 0, 0);
    choices->addWidget(scroll, 1);
    choices->addWidget(open);
    pages_->addWidget(chooser);
    pages_->addWidget(player_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(problem_);
    column->addWidget(pages_, 1);

    connect(open, &QPushButton::clicked, this, [this] {
        const QString path = askOpenPath(this, tr("Open a Lesson"), {{tr("Lessons"), {"md", "markdown", "txt"}}});
        if (!path.isEmpty()) {
            openLesson(path);
        }
    });
    connect(player_, &LessonPlayer::left, this, [this, chooser] { pages_->setCurrentWidget(chooser); });
}

void LessonPanel::refresh(Changes /*changes*/) {
    if (list_->isEmpty()) {
        listLessons();
    }
}

void LessonPanel::listLessons() {
    for (const QString& path : shippedLessons(QLocale())) {
        try {
            const Lesson lesson = readLesson(path);
            const QByteArray name = "lesson-" + QFileInfo(path).completeBaseName().toUtf8();
            auto* start =
                named(new QPushButton(tr("Start")), name.constData(), tr("Start the lesson: %1").arg(lesson.title));
            connect(start, &QPushButton::clicked, this, [this, path] { openLesson(path); });
            list_->addWidget(headingLabel(lesson.title));
            list_->addWidget(new LessonText(lesson.summary));
            list_->addWidget(start, 0, Qt::AlignLeft);
            list_->addSpacing(10);
        } catch (const Error& error) {
            problem_->showNotice(Banner::Kind::Error, translated(error));
        }
    }
    list_->addStretch();
}

void LessonPanel::openLesson(const QString& path) {
    try {
        Lesson lesson = readLesson(path);
        // An author who opens their file again, to see a change, wants the step that they were on.
        const bool again = std::exchange(path_, path) == path && !path.startsWith(u':');
        problem_->hide();
        pages_->setCurrentWidget(player_);
        player_->play(std::move(lesson), again ? player_->step() : 0);
    } catch (const Error& error) {
        problem_->showNotice(Banner::Kind::Error, translated(error));
    }
}

} // namespace oddscope::ui
