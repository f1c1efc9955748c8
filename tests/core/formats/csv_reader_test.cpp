#include "core/cases/reading/case_mapper.h"
#include "core/cases/reading/text_table.h"
#include "core/formats/csv_writer.h"
#include "tests/support/networks.h"
#include "tests/support/tables.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Cells = std::vector<std::vector<std::string>>;

Cells cellsOf(const TextTable& table) {
    Cells cells{table.layout.columns};
    for (int row = 0; row < table.rowCount(); ++row) {
        cells.push_back(table.row(row).cells);
    }
    return cells;
}

std::string asUtf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) {
        bytes.append(1, letter).append(1, '\0');
    }
    return bytes;
}

/// The class C, and the features A and B with the given states.
Project projectWith(std::vector<std::string> a, std::vector<std::string> b = {"y", "n"}) {
    Project project{sketchNetwork("C->A; C->B"), {{0}, {1, 2}}};
    project.network[1].states = std::move(a);
    project.network[2].states = std::move(b);
    return project;
}

std::vector<Case> casesOf(const Project& project, std::string_view text) {
    const TextTable table = tableFromText(text, expectedHeadings(project));
    const CaseMapper mapper(project, table.layout);
    std::vector<Case> cases;
    for (int row = 0; row < table.rowCount(); ++row) {
        cases.push_back(mapper.map(table.row(row)));
    }
    return cases;
}

/// Of feature A; 99 for a bad cell.
std::vector<int> statesOf(const Project& project, std::string_view text) {
    std::vector<int> states;
    for (const Case& input : casesOf(project, text)) {
        states.push_back(input.instance ? input.instance->front() : 99);
    }
    return states;
}

} // namespace

TEST_CASE("one table reads the same however it is saved") {
    const Cells expected{{"a", "b", "c"}, {"x", "1", "p q"}, {"y", "", "r"}};
    for (const std::string& text : std::vector<std::string>{
             "a,b,c\nx,1,p q\ny,,r\n", "a;b;c\r\nx;1;p q\r\ny;;r", "a\tb\tc\rx\t1\tp q\ry\t\tr\r",
             "a|b|c\nx|1|p q\ny||r", "\xEF\xBB\xBF\"a\",\"b\",\"c\"\n\"x\", \"1\" ,\"p q\"\n\"y\",\"\",\"r\"\n",
             asUtf16("a\tb\tc\r\nx\t1\tp q\r\ny\t\tr\r\n"), "sep=;\na;b;c\nx;1;p q\ny;;r\n",
             "Survey, second wave\n\na,b,c\nx,1,p q\n\n  \ny,,r\n,,\n", "Survey;;\nMade;today;\na;b;c\nx;1;p q\ny;;r\n",
             " a , b ,c\u00A0,\nx ,1, p q,\ny, ,r,\n"}) {
        CAPTURE(text);
        CHECK(cellsOf(tableFromText(text)) == expected);
        CHECK(cellsOf(tableFromText(text, {"C"})) == expected);
        CHECK(tableFromText(text).faults.empty());
    }
}

TEST_CASE("rows know their lines, and a broken one spoils no other") {
    const TextTable table =
        tableFromText("a,b\r\n\"1\r\n2\",\"say \"\"hi\"\"\"\r\n\r\n\"open,x\r\n1\r\n1,2,3\r\n\"z\",5\" disk");
    CHECK(cellsOf(table) ==
          Cells{{"a", "b"}, {"1\r\n2", "say \"hi\""}, {"\"open", "x"}, {"1", ""}, {"1", "2"}, {"z", "5\" disk"}});
    CHECK(table.lines == std::vector{2, 5, 6, 7, 8});
    REQUIRE(table.faults.size() == 2);
    CHECK(table.faults.at(2).text() == "The table has 2 columns, but this row has 1.");
    CHECK(table.faults.at(3).text() == "The table has 2 columns, but this row has 3.");
}

TEST_CASE("awkward cells survive a table that is longer than the reader's buffer") {
    Random random(1);
    Cells expected{{"first", "second", "third"}};
    std::string text = "first,second,third\n";
    std::vector<int> lines;
    for (int line = 2; text.size() < 5'000'000; ++line) {
        lines.push_back(line);
        std::vector<std::string>& row = expected.emplace_back(3, "x");
        for (std::string& cell : row) {
            for (int piece = random.below(40); piece > 0; --piece) {
                const int kind = random.below(6);
                cell += std::vector<const char*>{"\"", ",", "\r\n", "é😀", ";", "word "}[kind];
                line += kind == 2 ? 1 : 0;
            }
            cell += 'x';
        }
        appendCsvRow(text, row);
    }
    const TextTable table = tableFromText(text);
    CHECK(cellsOf(table) == expected);
    CHECK(table.lines == lines);
}

TEST_CASE("a guessed encoding is reported once, wherever the first such byte stands") {
    std::string filler;
    while (filler.size() < 3'000'000) {
        filler += std::string(1000, 'x') + ",y\n";
    }
    const std::string latin = "caf\xE9,y\n";
    const std::string early = "a,b\n" + latin + filler + latin;
    const std::string late = "a,b\n" + filler + latin;
    for (const std::string& text : {early, late}) {
        const TextTable table = tableFromText(text);
        CHECK(table.cell(table.rowCount() - 1, 0) == "café");
        REQUIRE(table.layout.warnings.size() == 1);
        CHECK(table.layout.warnings[0].text().find("Windows-1252") != std::string::npos);
    }
    CHECK(tableFromText("a,b\n" + filler).layout.warnings.empty());
}

TEST_CASE("columns get names of their own") {
    CHECK(tableFromText(",a,a\n0,x,y\n1,z,w\n").layout.columns == std::vector<std::string>{"column1", "a", "a_2"});
    const TextTable bare = tableFromText("5.1,red\n4.9,blue\n4.7,red\n");
    CHECK(cellsOf(bare) == Cells{{"column1", "column2"}, {"5.1", "red"}, {"4.9", "blue"}, {"4.7", "red"}});
    CHECK(bare.layout.warnings.size() == 1);
    CHECK(tableFromText("a,b\nx,y\na,b\nz,w\n").layout.headerLine == 1);
}

TEST_CASE("what is no table is refused by name") {
    CHECK_THROWS_WITH_AS(tableFromText("\n ,\n"), doctest::Contains("empty"), FileError);
    CHECK_THROWS_WITH_AS(tableFromText("PK\x03\x04..."), doctest::Contains("workbook"), FileError);
    CHECK_THROWS_WITH_AS(tableFromText("a\n" + std::string(3'000'000, 'x')),
                         doctest::Contains(":2: This row is longer"), FileError);
}

TEST_CASE("numbers are read with either decimal mark, and doubtful ones are not guessed") {
    using enum DecimalMark;
    for (const char* text : {"1234.5", "1234,5", "1,234.5", "1.234,5", "1\u00A0234,5", "+1.2345e3", "１２３４.５"}) {
        for (const DecimalMark mark : {Unknown, Point, Comma}) {
            CHECK(cellNumber(text, mark) == 1234.5);
        }
    }
    CHECK(cellNumber("−3", Unknown) == -3);
    CHECK(cellNumber("0,125", Unknown) == 0.125);
    CHECK(cellNumber("1,234", Point) == 1234);
    CHECK(cellNumber("1,234", Comma) == 1.234);
    CHECK(cellNumber("1.234", Comma) == 1234);
    CHECK(cellNumber("1.234", Unknown) == 1.234);
    for (const char* text : {"1,234", "", "-", "inf", "1.2.3", "1,2,3", "12 kg", "2024-01-02", "1 2"}) {
        CHECK(!cellNumber(text, Unknown));
    }
    CHECK(tableFromText("a;b\n1,5;2\n1.000;3\n").layout.decimalMark == Comma);
    CHECK(tableFromText("a,b\n\"1,5\",2\n1.000,3\n").layout.decimalMark == Unknown);
}

TEST_CASE("cells are state names first, however they look") {
    CHECK(statesOf(projectWith({"1", "0"}), "A\n1\n0\n1.0\n2\n") == std::vector{0, 1, 0, 99});
    CHECK(statesOf(projectWith({"NA", "EU"}), "A,B\nNA,y\n?,y\n,y\neu,y\n") == std::vector{0, -1, -1, 1});
    CHECK(statesOf(projectWith({"AA", "Aa", "aa"}), "A\naa\nAa\naA\nNA\n") == std::vector{2, 1, 99, -1});
    CHECK(statesOf(projectWith({"très élevé", "да", "+1 day"}), "A\nTRÈS\u00A0 E\u0301LEVÉ\nДА\n'+1 day\n") ==
          std::vector{0, 1, 2});
}

TEST_CASE("texts match whatever their case and however their accents are stored") {
    CHECK(folded("c\u030Cerný") == folded("Černy\u0301"));
    CHECK(folded("ԱՅՈ") == folded("այո"));
    CHECK(folded("ΟΔΟΣ") == folded("οδος"));
    CHECK(folded("černý") != folded("cerny"));
    CHECK(folded("Maße") != folded("Masse"));
    CHECK(folded("10²") != folded("102"));
}

TEST_CASE("numbers fall into the project's intervals") {
    Project project = projectWith({"low", "middle", "high"});
    project.intervals = {{1, {2, 4.5}}};
    CHECK(statesOf(project, "A\n1,99\n2\n4,5\nhigh\n?\nlots\n") == std::vector{0, 1, 2, 2, -1, 99});
}

TEST_CASE("columns are found by name or label, in any order and among others") {
    Project project = projectWith({"y", "n"});
    project.network[1].name = "blood_pressure";
    project.network[2].label = "Body mass";
    const std::vector<Case> cases =
        casesOf(project, "A title\nnote,BODY MASS,c,Blood Pressure\nx,n,s1,y\nx,y,?,n\nx,y,s7,y\n");
    CHECK(cases[0].instance == Instance{0, 1});
    CHECK(cases[0].classState == 1);
    CHECK(cases[1].instance == Instance{1, 0});
    CHECK(!cases[1].classState);
    CHECK(cases[2].instance == Instance{0, 0});
    CHECK(cases[2].problems.size() == 1);
    CHECK_THROWS_WITH_AS(casesOf(project, "p,q\ny,n\n"), doctest::Contains("No column is named after"), FileError);
}

TEST_CASE("a bad cell is reported with its line, its column and the allowed states") {
    const std::vector<Case> cases = casesOf(projectWith({"y", "n"}), "A,B\ny,y\nmaybe,n\nn,n\n");
    REQUIRE(cases[1].problems.size() == 1);
    CHECK(cases[1].problems[0].warning.text() ==
          "table.csv:3:1: Column A has \"maybe\", which is not one of its states: y, n");
    CHECK(!cases[1].instance);
    CHECK(cases[2].instance == Instance{1, 1});
}
