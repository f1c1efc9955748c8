#include "core/lessons/answer_sheet.h"

#include "core/formats/export/quoting.h"
#include "core/formats/files.h"
#include "core/formats/project/json.h"
#include "core/lessons/scene_words.h"

#include <algorithm>

namespace oddscope::lessons {
namespace {

constexpr const char* sheetFormat = "oddscope-answers";
constexpr int sheetVersion = 1;
constexpr std::size_t mostAnswers = 10'000; ///< more exercises than a lesson has room for

std::string member(const char* key, std::string_view text) {
    return jsonLiteral(key) + ": " + jsonLiteral(text);
}

} // namespace

std::string answerSheetText(const AnswerSheet& sheet) {
    std::string text = "{\n  " + member("format", sheetFormat) + ",\n  \"version\": " + std::to_string(sheetVersion) +
                       ",\n  " + member("lesson", sheet.lesson) + ",\n  " + member("learner", sheet.learner) +
                       ",\n  \"answers\": [";
    for (const char* gap = "\n    {"; const SavedAnswer& saved : sheet.answers) {
        text += std::exchange(gap, ",\n    {") + member("step", saved.step) + ", " + member("answer", saved.answer) +
                ", " + member("question", saved.question) + '}';
    }
    return text + "\n  ]" + (sheet.project ? ",\n  " + member("project", projectText(*sheet.project)) : "") + "\n}\n";
}

AnswerSheet parseAnswerSheet(std::string_view bytes, const std::string& fileName) {
    const std::string text = decoded(bytes);
    if (text.find(sheetFormat) == std::string::npos) {
        throw FileError({fileName}, message("This is not a file of answers to a lesson."));
    }
    const formats::Source source(text, fileName);
    const auto root = formats::JsonValue::parse(source);
    if (root.at("version").number() > sheetVersion) {
        root.fail(message("These answers were saved by a newer version of Oddscope."));
    }
    AnswerSheet sheet{root.textOf("lesson"), root.textOf("learner")};
    for (const formats::JsonValue& item : root.at("answers").items()) {
        if (sheet.answers.size() == mostAnswers) {
            item.fail(message("This list is longer than the limit of %1 items.", mostAnswers));
        }
        const SavedAnswer saved{item.at("step").text(), item.textOf("question"), item.at("answer").text()};
        if (std::ranges::count(sheet.answers, saved.step, &SavedAnswer::step) > 0) {
            item.fail(message("%1 is given twice.", saved.step));
        }
        sheet.answers.push_back(saved);
    }
    if (const auto project = root.find("project")) {
        sheet.project = std::make_shared<const Project>(parseProject(project->text(), fileName).project);
    }
    return sheet;
}

} // namespace oddscope::lessons
