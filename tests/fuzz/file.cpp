#include "tests/fuzz/invariants.h"

#include <cstdint>

using namespace oddscope;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    LoadedProject loaded;
    try {
        loaded = parseProject({reinterpret_cast<const char*>(data), size}, "input");
    } catch (const FileError&) {
        return 0;
    }
    testing::requireInvariants(loaded.project, loaded.format);
    return 0;
}
