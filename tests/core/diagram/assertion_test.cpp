#include "core/base/assertion.h"
#include "core/diagram/builder.h"

#include <array>
#include <doctest/doctest.h>
#include <stdexcept>

using namespace oddscope;

TEST_CASE("the tests run with assertions, which refuse a node that is out of order") {
    REQUIRE_MESSAGE(assertionsAreOn, "Run this through ctest, or set ODDSCOPE_ASSERTIONS.");
    DiagramBuilder builder({{2, 2}, {0, 1}});
    const Node top = builder.node(0, std::array{builder.sink(0), builder.sink(1)});
    CHECK_THROWS_AS(builder.node(1, std::array{top, builder.sink(1)}), std::logic_error);
    CHECK_THROWS_AS(builder.node(1, std::array{builder.sink(0), builder.sink(1), builder.sink(0)}), std::logic_error);
}
