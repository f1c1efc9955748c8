#include "core/formats/disk.h"
#include "tests/fuzz/targets.h"
#include "tests/support/paths.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

TEST_CASE("every fuzz target withstands every seed, whole and cut short, and accepts at least one") {
    for (const auto& entry : fuzzTargets()) {
        CAPTURE(entry.first);
        int accepted = 0;
        for (const char* folder : {"tests/samples", "resources/lessons/en"}) {
            for (const auto& file : std::filesystem::directory_iterator(sourcePath(folder))) {
                INFO(file.path().string());
                const std::string bytes = readFile(file.path().string());
                CHECK_NOTHROW(accepted += entry.second(bytes) ? 1 : 0);
                CHECK_NOTHROW(entry.second(bytes.substr(0, bytes.size() / 2)));
            }
        }
        CHECK(accepted > 0);
    }
}
