#include "ui/panels/lessons/lesson_reader.h"

#include "core/base/error.h"
#include "core/formats/encoding.h"
#include "ui/common/text.h"
#include "ui/panels/lessons/scene_actions.h"

#include <QDir>
#include <QFile>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// Many times the longest lesson, and small enough to read without a pause.
constexpr qint64 mostBytes = 256 * 1024;

QString decoded(const QByteArray& bytes) {
    std::string text;
    TextDecoder decoder;
    decoder.decode({bytes.constData(), static_cast<std::size_t>(bytes.size())}, text);
    decoder.finish(text);
    return toQt(text).replace("\r\n", "\n").replace(u'\r', u'\n');
}

class LessonParser {
public:
    LessonParser(const QString& text, const QString& fileName) : lines_(text.split(u'\n')), file_(toStd(fileName)) {}

    Lesson parse() {
        skipFrontMatter();
        for (; line_ < lines_.size(); ++line_) {
            try {
                readLine();
            } catch (const FileError&) {
                throw;
            } catch (const InputError& error) {
                fail(line_, error.cause());
            }
        }
        endStep();
        if (lesson_.steps.empty()) {
            fail(0, message("A lesson needs a title, “# Title”, and then at least one step, “## Step”."));
        }
        lesson_.summary = lesson_.summary.trimmed();
        return std::move(lesson_);
    }

private:
    [[noreturn]] void fail(qsizetype line, const Message& cause) const {
        throw FileError({file_, static_cast<int>(line) + 1}, cause);
    }

    /// Many Markdown editors keep notes of their own between two rules at the top.
    void skipFrontMatter() {
        if (lines_.front().trimmed() == "---") {
            for (qsizetype end = 1; end < lines_.size() && line_ == 0; ++end) {
                line_ = lines_[end].trimmed() == "---" ? end + 1 : 0;
            }
        }
    }

    LessonPart& part() {
        LessonStep& step = lesson_.steps.back();
        return step.answer ? *step.answer : step.opening;
    }

    void addText(const QString& line) {
        if (lesson_.title.isEmpty() && !line.trimmed().isEmpty()) {
            fail(line_, message("A lesson starts with its title, as in “# Title”."));
        }
        (lesson_.steps.empty() ? lesson_.summary : part().markdown) += line + u'\n';
    }

    void readLine() {
        static const QRegularExpression heading(R"(^(##?)\s+(.+?)(\s+#+)?$)");
        static const QRegularExpression fence(R"(^(`{3,}|~{3,})\s*([^`]*)$)");
        static const QRegularExpression choice(R"(^[-*+]\s+\[([ xX]?)\]\s+(.+)$)");
        static const QRegularExpression rule(R"(^([-*_])(\s*\1){2,}$)");
        static const QRegularExpression link(R"(!\[|\]\(\S+.*\))");
        const QString line = lines_[line_].simplified();
        const bool inStep = !lesson_.steps.empty();
        if (const auto opening = fence.match(line); opening.hasMatch()) {
            readBlock(opening.captured(1), opening.captured(2).compare("scene", Qt::CaseInsensitive) == 0);
        } else if (line.contains(link)) {
            fail(line_, message("A lesson cannot hold links or pictures. Write an address as plain text."));
        } else if (const auto title = heading.match(line); title.hasMatch()) {
            readHeading(title.captured(1).size(), title.captured(2));
        } else if (const auto option = choice.match(line); inStep && option.hasMatch()) {
            readChoice(option.captured(2), !option.captured(1).trimmed().isEmpty());
        } else if (inStep && line.contains(rule)) {
            startAnswer();
        } else {
            addText(lines_[line_]);
        }
    }

    void readHeading(qsizetype depth, const QString& title) {
        if ((depth == 1) != lesson_.title.isEmpty()) {
            fail(line_, depth == 1 ? message("A lesson has only one title. Start a step with “##”.")
                                   : message("A lesson starts with its title, as in “# Title”."));
        }
        if (depth == 1) {
            lesson_.title = title;
            return;
        }
        endStep();
        const LessonScene scene = lesson_.steps.empty() ? LessonScene() : carriedOver(part().scene);
        lesson_.steps.push_back({title, {{}, scene}});
        stepLine_ = line_;
    }

    void readBlock(const QString& fence, bool isScene) {
        const qsizetype start = line_;
        qsizetype end = start + 1;
        while (end < lines_.size() && !lines_[end].trimmed().startsWith(fence)) {
            ++end;
        }
        if (end == lines_.size() || !lines_[end].trimmed().endsWith(fence)) {
            fail(start, message("This block is never closed with a line of %1.", toStd(fence)));
        }
        if (isScene && lesson_.steps.empty()) {
            fail(start, message("A scene belongs to a step. Put a line “## Step” before it."));
        }
        for (; line_ <= end; ++line_) {
            const QString action = lines_[line_].trimmed();
            if (!isScene) {
                addText(lines_[line_]);
            } else if (line_ > start && line_ < end && !action.isEmpty()) {
                applyAction(part().scene, action);
            }
        }
        line_ = end;
    }

    void readChoice(QString text, bool right) {
        if (lesson_.steps.back().answer) {
            fail(line_, message("The choices belong before the “---” that starts the answer."));
        }
        // An editor may have wrapped a long choice onto indented lines.
        static const QRegularExpression continuation(R"(^\s+(?![-*+]\s|[-*_]{3}|```|~~~|#)\S)");
        while (line_ + 1 < lines_.size() && lines_[line_ + 1].contains(continuation)) {
            text += u' ' + lines_[++line_].simplified();
        }
        lesson_.steps.back().choices.push_back({text, right});
    }

    void startAnswer() {
        LessonStep& step = lesson_.steps.back();
        if (step.answer) {
            fail(line_, message("A step has only one “---”, which starts its answer."));
        }
        step.answer = LessonPart{{}, step.opening.scene};
    }

    void endStep() {
        if (lesson_.steps.empty()) {
            return;
        }
        LessonStep& step = lesson_.steps.back();
        step.opening.markdown = step.opening.markdown.trimmed();
        part().markdown = part().markdown.trimmed();
        // A rule that only sets the steps apart is no answer.
        if (step.choices.empty() && step.answer == LessonPart{{}, step.opening.scene}) {
            step.answer.reset();
        }
        if (!step.choices.empty() && !step.answer) {
            fail(stepLine_, message("This step has choices but no answer. Start the answer with a line “---”."));
        }
        if (!step.choices.empty() && std::ranges::none_of(step.choices, &LessonChoice::right)) {
            fail(stepLine_, message("None of this step’s choices is marked as right with “[x]”."));
        }
    }

    QStringList lines_;
    std::string file_;
    qsizetype line_ = 0;
    qsizetype stepLine_ = 0;
    Lesson lesson_;
};

} // namespace

Lesson parseLesson(const QByteArray& bytes, const QString& fileName) {
    if (bytes.size() > mostBytes) {
        throw FileError({toStd(fileName)}, message("A lesson may have at most %1 kB.", mostBytes / 1024));
    }
    return LessonParser(decoded(bytes), fileName).parse();
}

Lesson readLesson(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError({toStd(path)}, message("The lesson cannot be opened: %1", toStd(file.errorString())));
    }
    return parseLesson(file.read(mostBytes + 1), path);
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
