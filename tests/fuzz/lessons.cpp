#include "core/formats/encoding.h"
#include "core/lessons/answer_sheet.h"
#include "core/lessons/script.h"
#include "tests/fuzz/targets.h"

namespace oddscope::testing {

bool fuzzLesson(std::string_view bytes) {
    static lessons::Materials materials; // without a folder it gives the examples alone, and reads each once
    lessons::Script script;
    try {
        script = lessons::parseScript(bytes, "input", materials);
    } catch (const FileError&) {
        return false;
    }
    require(!script.title.empty() && !script.steps.empty(), "a lesson has a title and a step");
    for (const lessons::Step& step : script.steps) {
        require(step.opening.markdown == validUtf8(step.opening.markdown), "a text is not UTF-8");
        require(step.choices.empty() || step.answer, "choices need an answer");
        require(!step.exercise || !lessons::fingerprintOf(*step.exercise).empty(), "an exercise can be marked");
    }
    return true;
}

bool fuzzAnswers(std::string_view bytes) {
    lessons::AnswerSheet sheet;
    try {
        sheet = lessons::parseAnswerSheet(bytes, "input");
    } catch (const FileError&) {
        return false;
    }
    const lessons::AnswerSheet copy = lessons::parseAnswerSheet(lessons::answerSheetText(sheet), "copy");
    require(copy.lesson == sheet.lesson && copy.learner == sheet.learner && copy.answers == sheet.answers,
            "the answers were changed");
    require(!sheet.project || (copy.project && *copy.project == *sheet.project), "the project was changed");
    return true;
}

} // namespace oddscope::testing
