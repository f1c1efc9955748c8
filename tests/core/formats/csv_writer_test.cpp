#include "core/formats/csv_writer.h"

#include <doctest/doctest.h>

#include <vector>

using namespace oddscope;

TEST_CASE("A CSV cell is quoted only where it has to be") {
    CHECK(csvCell("plain text") == "plain text");
    CHECK(csvCell("") == "");
    CHECK(csvCell("a,b") == "\"a,b\"");
    CHECK(csvCell("a;b") == "a;b");
    CHECK(csvCell("say \"no\"") == "\"say \"\"no\"\"\"");
    CHECK(csvCell("two\nlines") == "\"two\nlines\"");
    CHECK(csvCell(" padded") == "\" padded\"");
}

TEST_CASE("A CSV cell never starts a formula") {
    CHECK(csvCell("=1+1") == "'=1+1");
    CHECK(csvCell("+5") == "'+5");
    CHECK(csvCell("@home") == "'@home");
    CHECK(csvCell("-A1") == "'-A1");
    CHECK(csvCell("=SUM(1,2)") == "\"'=SUM(1,2)\"");
    CHECK(csvCell(" =1") == "\"' =1\"");
    CHECK(csvCell("-1.5e-3") == "-1.5e-3");
    CHECK(csvCell("a=b") == "a=b");
}

TEST_CASE("A CSV row ends in a line feed") {
    std::string text = "first\n";
    appendCsvRow(text, std::vector<std::string>{"a", "", "b,c"});
    CHECK(text == "first\na,,\"b,c\"\n");
}
