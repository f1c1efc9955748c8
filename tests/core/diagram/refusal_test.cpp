#include "core/base/error.h"
#include "core/diagram/counting.h"
#include "tests/support/brute_force.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

TEST_CASE("evaluate refuses an instance that does not lead to a sink") {
    const Diagram both = diagramFromTable({{2, 2}, {0, 1}}, {0, 0, 0, 1});
    CHECK(both.evaluate(Instance{1, 1}) == 1);
    for (const Instance& bad : {Instance{1, unobserved}, {unobserved, 1}, {1, 2}, {1}, {}, {1, 1, 1}}) {
        CHECK_THROWS_AS(both.evaluate(bad), InputError);
    }
}

TEST_CASE("counting can be cancelled") {
    const Diagram both = diagramFromTable({{2, 2}, {0, 1}}, {0, 0, 0, 1});
    Control control;
    CHECK(countOutcomes(both, control).decisions[0] == 3);
    control.cancel();
    CHECK_THROWS_AS(countOutcomes(both, control), Cancelled);
    CHECK_THROWS_AS(countOutcomes(both, {1, unobserved}, control), Cancelled);
}
