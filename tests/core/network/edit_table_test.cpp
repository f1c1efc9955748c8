#include "core/base/error.h"
#include "core/network/edit/cells.h"
#include "core/network/edit/rows.h"

#include <doctest/doctest.h>

#include <cmath>

namespace oddscope {
namespace {

TEST_CASE("an entry may be a decimal with a point or a comma, a percentage or a fraction") {
    for (const char* text :
         {"0.25", " 0,25 ", ".25", ",25", "25%", "25 %", "25\xc2\xa0%", "1/4", "2.5e-1", "2,5E-01"}) {
        CAPTURE(text);
        CHECK(parseEntry(text) == 0.25);
    }
    CHECK(parseEntry("33.3%") == 0.333);
    CHECK(parseEntry("12") == 12);
    CHECK_FALSE(std::signbit(parseEntry("-0")));
    for (const char* text : {"", "x", "-0.1", "nan", "inf", "1e999", "1e308", "1/0", "0/0", "1,234.5", "0.2.1", "%"}) {
        CAPTURE(text);
        CHECK_THROWS_AS(parseEntry(text), InputError);
    }
}

TEST_CASE("cells are read as spreadsheets and people write them") {
    const Cells expected{{0.2, 0.8}, {0.5, 0.5}};
    for (const char* text : {"0.2\t0.8\n0.5\t0.5\n", "0,2\t0,8\r\n0,5\t0,5\r\n", "0,2;0,8\n0,5;0,5", "0.2,0.8\n0.5,0.5",
                             "0,2  0,8\n 0,5 0,5", "20%\t80%\n50%\t50%", "20% 80%\n1/2 1/2", "1/5, 4/5\n1/2, 1/2",
                             "Rain\tno\tyes\ndry\t0.2\t0.8\nwet\t0.5\t0.5", "\"0,2\";\"0,8\"\n\"0,5\";\"0,5\""}) {
        CAPTURE(text);
        CHECK(parseCells(text) == expected);
    }
    CHECK(parseCells("0,2\n0,5") == Cells{{0.2}, {0.5}});
    CHECK(parseCells("20 %\n50 %") == Cells{{0.2}, {0.5}});
    CHECK(parseCells("\t0.8\n0.5\t") == Cells{{std::nullopt, 0.8}, {0.5, std::nullopt}});
}

TEST_CASE("a bad cell is reported with its place, and never taken for a heading") {
    CHECK_THROWS_WITH_AS(parseCells("0.2\t0.8\nO.5\t0.5"), doctest::Contains("Line 2, column 1"), InputError);
    CHECK_THROWS_WITH_AS(parseCells("0.2x\t0.8"), doctest::Contains("0.2x"), InputError);
    CHECK_THROWS_WITH_AS(parseCells("0.2x\n0.8"), doctest::Contains("0.2x"), InputError);
    CHECK_THROWS_AS(parseCells("-0.2\t0.8"), InputError);
    CHECK_THROWS_AS(parseCells("just words"), InputError);
    CHECK_THROWS_AS(parseCells(""), InputError);
}

TEST_CASE("pasted cells land where they are put, or not at all") {
    Variable variable{.states = {"a", "b"}, .table = {1, 2, 3, 4, 5, 6}};
    pasteCells(variable, 1, 0, {{std::nullopt, 0.5}, {0.25}});
    CHECK(variable.table == std::vector<double>{1, 2, 3, 0.5, 0.25, 6});
    CHECK_THROWS_AS(pasteCells(variable, 2, 0, {{0.0}, {0.0}}), InputError);
    CHECK_THROWS_AS(pasteCells(variable, 0, 1, {{0.0}, {0.0, 0.0}}), InputError);
    CHECK(variable.table == std::vector<double>{1, 2, 3, 0.5, 0.25, 6});
}

TEST_CASE("cells are repeated where they divide the selection") {
    CHECK(repeatedToFill({{0.5}}, 2, 2) == Cells{{0.5, 0.5}, {0.5, 0.5}});
    CHECK(repeatedToFill({{0.2, 0.8}}, 2, 3) == Cells{{0.2, 0.8}, {0.2, 0.8}});
    CHECK(repeatedToFill({{0.2}, {0.8}}, 0, 0) == Cells{{0.2}, {0.8}});
}

TEST_CASE("normalise and complement mend a row") {
    Variable variable{.states = {"a", "b"}, .table = {1, 3, 0.5, 0.5, 0, 0, 0.7, 0.5}};
    CHECK(unbalancedRows(variable) == std::vector<std::size_t>{0, 2, 3});
    CHECK_THROWS_AS(complement(variable.row(0), 0), InputError);
    normalise(variable.row(0));
    normalise(variable.row(2));
    complement(variable.row(3), 1);
    CHECK(variable.table == std::vector{0.25, 0.75, 0.5, 0.5, 0.5, 0.5, 0.7, 0.3});

    std::vector row{0.33, 0.56, 0.11, 0.5}; // the first three sum to just over 1 in floating point
    complement(row, 3);
    CHECK((row[3] == 0 && !std::signbit(row[3])));
}

} // namespace
} // namespace oddscope
