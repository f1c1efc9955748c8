#include "ui/panels/lessons/lesson_reader.h"

#include "core/lessons/script.h"
#include "ui/common/text.h"
#include "ui/panels/lessons/scene_actions.h"

#include <QDir>
#include <QFile>
#include <QImageReader>
#include <QLocale>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// Not SVG, which can name other files to read.
QImage readPicture(const std::string& name, const lessons::Materials& materials) {
    const QString path = toQt(materials.pathOf(name));
    for (const char* format : {"png", "jpeg"}) {
        QImageReader reader(path, format);
        reader.setAutoDetectImageFormat(false);
        reader.setAutoTransform(true);
        if (const QImage picture = reader.canRead() ? reader.read() : QImage(); !picture.isNull()) {
            const QSize largest = picture.size().boundedTo({1920, 1920});
            return picture.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        }
    }
    throw InputError(message("“%1” cannot be read as a PNG or JPEG picture.", name));
}

/// Adds the views and the pictures to a Script.
class LessonMaker {
public:
    LessonMaker(const lessons::Script& script, const lessons::Materials& materials, const QString& path)
        : lesson_{.title = toQt(script.title), .summary = toQt(script.summary), .path = path} {
        try {
            addPictures(script, materials);
            for (const lessons::Step& step : script.steps) {
                addStep(step);
            }
        } catch (const InputError& error) {
            throw FileError({toStd(path), line_}, error.cause());
        }
        // A switch is off until its first mention, also for a learner who goes back.
        for (const auto& [word, on] : scene_.stage.switches) {
            for (LessonStep& step : lesson_.steps) {
                step.opening.scene.stage.switches.try_emplace(word, false);
                if (step.answer) {
                    step.answer->scene.stage.switches.try_emplace(word, false);
                }
            }
        }
        lesson_.openProject = materials.openProjectToSave();
        if (script.encodingGuessed) {
            lesson_.warnings.append(translated(message(
                "This lesson is not in UTF-8, so some of its letters may be wrong. Save it as UTF-8 in your editor.")));
        }
        for (const Warning& warning : materials.warnings()) {
            lesson_.warnings.append(translated(warning));
        }
    }

    Lesson take() { return std::move(lesson_); }

private:
    void addPictures(const lessons::Script& script, const lessons::Materials& materials) {
        constexpr qsizetype mostPictures = 60;
        for (const lessons::Picture& picture : script.pictures) {
            line_ = picture.line;
            if (QImage& image = lesson_.pictures[toQt(picture.file)]; image.isNull()) {
                image = readPicture(picture.file, materials);
            }
            if (lesson_.pictures.size() > mostPictures) {
                throw InputError(message("A lesson may have at most %1 pictures.", mostPictures));
            }
        }
    }

    void addStep(const lessons::Step& source) {
        scene_.explanation = {};
        LessonStep step{.title = toQt(source.title), .opening = partOf(source.opening), .exercise = source.exercise};
        for (const lessons::Choice& choice : source.choices) {
            step.choices.push_back({toQt(choice.markdown), choice.right});
        }
        if (source.answer) {
            step.answer = partOf(*source.answer);
        }
        if (source.exercise) {
            step.question = lessons::fingerprintOf(*source.exercise);
        }
        lesson_.steps.push_back(std::move(step));
    }

    LessonPart partOf(const lessons::Part& part) {
        static_cast<lessons::Situation&>(scene_) = part.situation;
        for (const lessons::Action& action : part.actions) {
            line_ = action.line;
            if (action.word == "example" || action.word == "network") {
                scene_.explanation = {};
                scene_.confidence.reset();
                scene_.focus.reset();
                scene_.algorithm = {};
                onExample_ = action.word == "example";
                explained_ = false;
            } else if (action.word == "class" || action.word == "features") {
                scene_.focus.reset(); // it counts the features of the last classifier
            } else if (std::ranges::count(viewWords_, action.word) > 0) {
                applyViewAction(scene_, action);
                explained_ = explained_ || scene_.explanation.place > 0;
            }
        }
        // The diagram lights an explanation up. A lecturer's own network may be too large for one.
        scene_.compiled = scene_.compiled || (explained_ && onExample_);
        return {toQt(part.markdown), scene_};
    }

    const std::vector<std::string> viewWords_ = viewActions();
    Lesson lesson_;
    LessonScene scene_;
    int line_ = 0;
    bool onExample_ = false;
    bool explained_ = false;
};

} // namespace

Lesson parseLesson(const QByteArray& bytes, const QString& path, const lessons::SharedProject& open) {
    lessons::Materials materials(path.startsWith(u':') ? std::string() : toStd(path), open);
    const lessons::Script script = lessons::parseScript(bytes.toStdString(), toStd(path), materials, viewActions());
    return LessonMaker(script, materials, path).take();
}

Lesson readLesson(const QString& path, const lessons::SharedProject& open) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError({toStd(path)}, message("The lesson cannot be opened: %1", toStd(file.errorString())));
    }
    return parseLesson(file.read(lessons::mostLessonBytes + 1), path, open);
}

QStringList shippedLessons(const QLocale& locale, const QString& folder) {
    const QDir root(folder);
    QStringList languages = {locale.name(), locale.name().section(u'_', 0, 0), "en"};
    QStringList paths;
    for (const QString& name : QDir(root.filePath("en")).entryList({"*.md"}, QDir::Files, QDir::Name)) {
        const auto has = [&](const QString& language) { return root.exists(language + u'/' + name); };
        paths.append(root.filePath(*std::ranges::find_if(languages, has) + u'/' + name));
    }
    return paths;
}

} // namespace oddscope::ui
