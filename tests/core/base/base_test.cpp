#include "core/base/control.h"
#include "core/base/count.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/base/workers.h"

#include <algorithm>
#include <array>
#include <doctest/doctest.h>

using namespace oddscope;

TEST_CASE("a marker inside an argument stays text") {
    CHECK(message("%1 and %2 at 100%", "a%2", 0.25).text() == "a%2 and 0.25 at 100%");
    CHECK(message("%1 and %2", "a", 7).text("%2, %1") == "7, a");
    CHECK(joinNames({"a", "b", "c"}, 2) == "a, b, …");
}

TEST_CASE("a file error names its place") {
    CHECK(std::string(FileError({"a.bif", 3, 9}, message("No.")).what()) == "a.bif:3:9: No.");
    CHECK(std::string(FileError({"a.bif"}, message("No.")).what()) == "a.bif: No.");
}

TEST_CASE("counts stay exact across 2^64") {
    const Count largestWord = UINT64_MAX;
    CHECK((largestWord + 1).text() == "18446744073709551616");
    CHECK(largestWord + 1 - 1 == largestWord);
    CHECK((largestWord * largestWord).text() == "340282366920938463426481119284349108225");
    CHECK(largestWord * largestWord / largestWord == largestWord);
    CHECK(largestWord < largestWord * 2);
    Count huge = 1;
    for (int step = 0; step < 3000; ++step) {
        huge *= 2;
    }
    CHECK((huge / 4).shareOf(huge) == 0.25);
    CHECK((huge - huge).isZero());
}

TEST_CASE("a control stops work that is cancelled or past a limit") {
    Control control;
    CHECK_NOTHROW(control.check());
    CHECK_THROWS_AS(control.requireMemory(1e18), LimitError);
    control.setMemoryLimit(1000);
    CHECK(control.spareMemory() == 0);
    control.setTimeLimit(-1);
    CHECK_THROWS_AS(control.check(), LimitError);
    control.cancel();
    CHECK_THROWS_AS(control.check(), Cancelled);
}

TEST_CASE("a weighted draw follows the weights and never takes a zero") {
    Random random(5);
    std::array<int, 4> drawn{};
    for (int draw = 0; draw < 4000; ++draw) {
        ++drawn[random.weighted(std::array{0.0, 1.0, 3.0, 0.0})];
    }
    CHECK(drawn[0] + drawn[3] == 0);
    CHECK(drawn[2] == doctest::Approx(3000).epsilon(0.04));
}

TEST_CASE("workers run each task once, pass an exception on, and serve again after it") {
    for (const int count : {1, 4}) {
        Workers workers(count);
        const auto failing = [](std::size_t task, int /*worker*/) {
            if (task % 7 == 6) {
                throw Cancelled();
            }
        };
        CHECK_THROWS_AS(workers.run(1000, failing), Cancelled);
        std::vector<int> runs(1000);
        workers.run(runs.size(), [&](std::size_t task, int worker) { runs[task] += worker < count ? 1 : 0; });
        CHECK(std::ranges::count(runs, 1) == 1000);
    }
}
