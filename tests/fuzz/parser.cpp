#include "core/formats/encoding.h"
#include "core/formats/readers/readers.h"
#include "tests/fuzz/invariants.h"

#include <cstdint>

#ifndef FUZZED_FORMAT // the build sets it for each program
#define FUZZED_FORMAT Bif
#endif

using namespace oddscope;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = validUtf8({reinterpret_cast<const char*>(data), size});
    formats::Source source(text, "input");
    Project project;
    try {
        project = formats::readAs(Format::FUZZED_FORMAT, source, {.uaiFirstParentFastest = size % 2 == 1});
    } catch (const FileError&) {
        return 0;
    }
    testing::requireInvariants(project, Format::FUZZED_FORMAT);
    return 0;
}
