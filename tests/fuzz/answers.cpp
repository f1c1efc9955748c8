#include "core/lessons/answer_sheet.h"
#include "tests/fuzz/invariants.h"

#include <cstdint>

using namespace oddscope;
using testing::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    lessons::AnswerSheet sheet;
    try {
        sheet = lessons::parseAnswerSheet({reinterpret_cast<const char*>(data), size}, "input");
    } catch (const FileError&) {
        return 0;
    }
    const lessons::AnswerSheet copy = lessons::parseAnswerSheet(lessons::answerSheetText(sheet), "copy");
    require(copy.lesson == sheet.lesson && copy.learner == sheet.learner && copy.answers == sheet.answers,
            "the answers were changed");
    require(!sheet.project || (copy.project && *copy.project == *sheet.project), "the project was changed");
    return 0;
}
