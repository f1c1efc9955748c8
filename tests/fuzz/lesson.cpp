#include "core/formats/encoding.h"
#include "core/lessons/script.h"
#include "tests/fuzz/invariants.h"

#include <cstdint>

using namespace oddscope;
using testing::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static lessons::Materials materials; // without a folder it gives the examples alone, and reads each once
    lessons::Script script;
    try {
        script = lessons::parseScript({reinterpret_cast<const char*>(data), size}, "input", materials);
    } catch (const FileError&) {
        return 0;
    }
    require(!script.title.empty() && !script.steps.empty(), "a lesson has a title and a step");
    for (const lessons::Step& step : script.steps) {
        require(step.opening.markdown == validUtf8(step.opening.markdown), "a text is not UTF-8");
        require(step.choices.empty() || step.answer, "choices need an answer");
        require(!step.exercise || !lessons::fingerprintOf(*step.exercise).empty(), "an exercise can be marked");
    }
    return 0;
}
