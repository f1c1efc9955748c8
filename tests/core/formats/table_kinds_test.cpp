#include "core/cases/reading/aliases.h"
#include "core/cases/reading/case_mapper.h"
#include "core/cases/reading/to_dataset.h"
#include "core/formats/gzip.h"
#include "tests/core/formats/samples.h"
#include "tests/support/networks.h"
#include "tests/support/tables.h"
#include "tests/support/workbooks.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Texts = std::vector<std::string>;

/// The header and the rows, each with bars between its cells.
Texts barred(const TextTable& table) {
    Texts lines;
    for (int row = -1; row < table.rowCount(); ++row) {
        std::string& line = lines.emplace_back();
        for (const std::string& cell : row < 0 ? table.layout.columns : table.row(row).cells) {
            line += cell + '|';
        }
        line.pop_back();
    }
    return lines;
}

std::string repeated(const std::string& text, int times) {
    return times == 0 ? "" : text + repeated(text, times - 1);
}

std::string sheetOf(const std::vector<Texts>& rows) {
    std::string xml = "<sheetData>";
    for (const Texts& row : rows) {
        xml += "<row>";
        for (const std::string& cell : row) {
            xml += cell.starts_with('<') ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        }
        xml += "</row>";
    }
    return xml + "</sheetData>";
}

} // namespace

TEST_CASE("ARFF: comments, quotes, sparse rows and the declared order") {
    const std::string text = sample("days.arff");
    for (const std::string& bytes : {text, packGzip(text)}) {
        const TextTable table = tableFromText(bytes);
        CHECK(barred(table) == Texts{"sky|wind speed|flag|note|play", "sun|1.169|1|it's, 50%|yes", "light rain||0||no",
                                     "(0-1]|3|0|x|no", "sun|0|0||no", "||||"});
        CHECK(table.lines == std::vector{12, 13, 15, 16, 17});
        CHECK(table.faults.empty());
        const Dataset data = toDataset(table);
        CHECK(data.warnings.empty());
        CHECK(data.columns[0].values == Texts{"sun", "light rain", "(0-1]", "NA"});
        CHECK(data.columns[1].numbers == std::vector<double>{0, 1.169, 3});
        CHECK(data.columns[2].values == Texts{"0", "1"});
        CHECK((data.columns[2].declared && data.columns[2].numbers.empty()));
        CHECK(data.columns[4].cells == std::vector{0, 1, 1, 1, unobserved});
    }
}

TEST_CASE("ARFF: a bad case spoils only itself, and a bad declaration is refused") {
    const std::string head = "@relation r\n@attribute a {x,y}\n@attribute b real\n@data\n";
    const TextTable table = tableFromText(head + "z,1\nx,much\nx\n{2 x}\n{0 y\nx,1}\ny,2,{3}\n");
    CHECK(table.rowCount() == 7);
    CHECK(table.faults.size() == 6);
    checkHolds(table.faults.at(0).text(), "Column a has \"z\"");
    checkHolds(linesOf(table.layout.warnings), "weights");
    for (const auto& [from, to, cause] : {std::array{"real", "relational", ":3: b has the type"},
                                          {"y}", "y", ":2: Expected \"}\""},
                                          {"@data", "x,1", ":4: Expected \"@attribute\""},
                                          {"@data", "", "ends too early"}}) {
        CHECK_THROWS_WITH_AS(tableFromText(edited(head, from, to)), doctest::Contains(cause), FileError);
    }
    std::string wide;
    for (int column = 0; column <= 20'000; ++column) {
        wide += "@attribute a real\n";
    }
    CHECK_THROWS_WITH_AS(tableFromText(wide), doctest::Contains("more than 20000 columns"), FileError);
}

TEST_CASE("ARFF: a value that is not declared is missing only if the user has named it as a mark") {
    const std::string text = "@relation r\n@attribute a {x,y}\n@attribute b real\n@data\nNA,1\nx,-\n?,2\n";
    CHECK(tableFromText(text).faults.size() == 2);
    const Dataset named = toDataset(tableFromText(text, {}, {.missing = Texts{"NA", "-"}}));
    CHECK(named.warnings.empty());
    CHECK(named.columns[0].cells == std::vector{unobserved, 0, unobserved});
    CHECK(named.columns[1].cells == std::vector{0, unobserved, 1});
}

TEST_CASE("workbooks: each kind of cell reads as it looks") {
    const std::string strings = "<si><r><t>very</t></r><r><t> </t></r><r><t>\"low\"</t></r><rPh><t>aid</t></rPh></si>"
                                "<si><t>two_x000D_\nlines_x005F_x0041_</t></si>";
    const std::string styles = "<numFmts><numFmt numFmtId='164' formatCode='0.0 \"days\"'/></numFmts>"
                               "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/></cellXfs>";
    const std::string sheet =
        sheetOf({{"group", "b", "c"},
                 {"<c t='s'><v>0</v></c>", "<c><v>5.0999999999999996</v></c>", "<c t='b'><v>1</v></c>"},
                 {"<c r='C3' s='1'><v>45351.5</v></c>"},
                 {},
                 {"<c t='s'><v>1</v></c>", "<c s='2'><v>1.169</v></c>", "<c><f>A1</f></c>"}}) +
        "<mergeCells><mergeCell ref='A2:A3'/></mergeCells>";
    const TextTable table = tableFromText(workbookOf({{"Data", sheet}}, strings, styles));
    CHECK(barred(table) ==
          Texts{"group|b|c", "very \"low\"|5.1|TRUE", "very \"low\"||2024-02-29 12:00:00", "two  lines_x0041_|1.169|"});
    CHECK(table.lines == std::vector{2, 3, 5});
    CHECK(!table.decimalMarkInDoubt);
    checkHolds(linesOf(table.layout.warnings), "table.csv:5:3: Some formulas have no stored value");
    CHECK(tableFromText(workbookOf({{"Data", sheet}}, strings, styles, true)).cell(1, 2) == "2028-03-01 12:00:00");
    const TextTable comma =
        tableFromText(workbookOf({{"Data", sheet}}, strings, styles), {}, {.decimalMark = DecimalMark::Comma});
    CHECK(toDataset(comma).columns[1].numbers == std::vector{1.169, 5.1});
}

TEST_CASE("workbooks: the first sheet with a table is read unless another is named") {
    const auto tableOf = [](const std::string& heading) { return sheetOf({{heading, "b"}, {"x", "y"}, {"z", "y"}}); };
    const std::string bytes = workbookOf({{"Old", tableOf("old"), true},
                                          {"Notes", sheetOf({{"Read me"}, {"first"}})},
                                          {"Data", tableOf("data")},
                                          {"More", tableOf("more")}});
    const CsvLayout layout = tableFromText(bytes).layout;
    CHECK(layout.columns.front() == "data");
    CHECK(layout.sheets == Texts{"Notes", "Data", "More"});
    checkHolds(linesOf(layout.warnings), "The sheet \"Data\" was read");
    CHECK(tableFromText(bytes, {}, {.sheet = "more"}).layout.columns.front() == "more");
    CHECK(tableFromText(bytes, {}, {.sheet = "Old"}).layout.warnings.empty());
    CHECK_THROWS_WITH_AS(tableFromText(bytes, {}, {.sheet = "None"}), doctest::Contains("Notes, Data, More"),
                         FileError);
    CHECK_THROWS_WITH_AS(tableFromText("a,b\n", {}, {.sheet = "Data"}), doctest::Contains("no workbook"), FileError);
}

TEST_CASE("workbooks: damage and limits are reported") {
    const std::string bytes = workbookOf({{"Data", sheetOf({{"first", "b"}, {"x", "y"}})}});
    for (const std::string& damaged : {bytes.substr(0, bytes.size() - 30), edited(bytes, "first", "fyrst")}) {
        CHECK_THROWS_WITH_AS(tableFromText(damaged), doctest::Contains("damaged"), FileError);
    }
    for (const auto& [xml, cause] :
         {std::array{"<sheetData><row r='2000000'><c><v>1</v></c></row></sheetData>", "rows"},
          {"<sheetData><row><c r='ZZZZZZ1'><v>1</v></c></row></sheetData>", "columns"},
          {"<sheetData>", "XML"},
          {"", "empty"}}) {
        CHECK_THROWS_WITH_AS(tableFromText(workbookOf({{"Data", xml}})), doctest::Contains(cause), FileError);
    }
}

TEST_CASE("a first row that starts with a name of its own is still a case, and years are still a header") {
    const std::string rows = "birch,0.15,b\ncedar,0.39,a\nelm,0.78,b\nfir,0.96,a\n";
    CHECK(tableFromText("ash,0.86,a\n" + rows).rowCount() == 5);
    CHECK(tableFromText("ash,,a\nbeech,0.2,a\n" + rows).rowCount() == 6);
    CHECK(tableFromText("tree,height,a\n" + rows).rowCount() == 4);
    CHECK(tableFromText("land,2019,2020\nx,5,7\ny,3,1\n").layout.columns[1] == "2019");
    CHECK(tableFromText("name,smoker\nAl,smoker\nBo,never\n").layout.headerLine == 1);
    CHECK(tableFromText("ash,0.86,a\n" + rows, {}, {.headerRows = 1}).layout.columns.front() == "ash");
    CHECK(tableFromText("tree,height,kind\n" + rows, {}, {.headerRows = 0}).rowCount() == 5);
}

TEST_CASE("a first row that may be a case is not taken for the header in silence") {
    for (const char* text :
         {"sun,hot,yes\nrain,cold,no\nfog,mild,yes\n", "sun,yes\nrain,no\nsun,yes\nrain,no\n",
          "ash,0.86,c\nelm,0.78,b\nfir,0.96,b\n", "ash,1,2\nelm,5,3\nfir,4,9\n", "none,5.1,a\n4,4.9,a\n7,4.7,b\n"}) {
        CAPTURE(text);
        checkHolds(linesOf(tableFromText(text).layout.warnings), "table.csv:1: Line 1 was taken for the header");
        CHECK(tableFromText(text, {}, {.headerRows = 1}).layout.warnings.empty());
    }
    for (const char* text : {"sky,play\nsun,yes\nrain,no\n", "land,2019,2020,2021\nx,5,7,1\ny,3,1,2\n",
                             ",0,1\n0,5,7\n1,3,1\n", "age,play\n5,yes\nage,play\n7,no\n"}) {
        CAPTURE(text);
        CHECK(tableFromText(text).layout.warnings.empty());
    }
}

TEST_CASE("row names are known as such, also where the header has no cell for them") {
    for (const std::string text :
         {"\"\",\"a\",\"b\"\n\"7\",1,x\n\"3\",2,y\n\"9\",1,x\n", "a\tb\ns7\t1\tx\ns3\t2\ty\ns9\t1\tx\n",
          "\"a\" \"b\"\n\"7\" 1 \"x\"\n\"3\"  2 \"y\"\n\"9\" 1 \"x\"\n",
          "// ~->[CASE-1]->~\nIDnum  a\tb\n7 1 x\n3 2 y\n9 1 x\n"}) {
        CAPTURE(text);
        for (const Texts& expected : {Texts{}, Texts{"b"}}) {
            const Dataset data = toDataset(tableFromText(text, expected));
            REQUIRE(data.columns.size() == 3);
            CHECK(data.columns[0].namesRows);
            CHECK(data.columns[2].name == "b");
            CHECK(data.columns[2].cells == std::vector{0, 1, 0});
        }
    }
    CHECK(barred(tableFromText("a,b\n1,x,\n2,y,\n")) == Texts{"a|b", "1|x", "2|y"});
    CHECK(tableFromText("Survey, second wave\na,b,c\nx,1,p\ny,2,p\n").layout.headerLine == 2);
    CHECK(tableFromText("pressure\nvery high\nvery low\nvery high\n", {"pressure"}).layout.columns.size() == 1);
}

TEST_CASE("further rows of a header are no cases, and are pointed out") {
    const std::string rows = repeated("1.5,2,x\n2.5,3,y\n", 4);
    for (const std::string head :
         {"a,b,c\ncm,kg,\n", "a,b,c\n(cm),,\n", "size,size,kind\na,b,c\n",
          "a,b,c\ncontinuous,continuous,discrete\n,,class\n", "# one, two, three\n# x, y, z\na,b,c\n"}) {
        CAPTURE(head);
        const TextTable table = tableFromText(head + rows);
        CHECK(table.layout.columns == Texts{"a", "b", "c"});
        CHECK(table.rowCount() == 8);
    }
    checkHolds(linesOf(tableFromText("a,b,c\ncm,kg,\n" + rows).layout.warnings),
               "Line 2 seems to belong to the header");
    CHECK(tableFromText("a,b,c\noops,2,z\n" + rows).rowCount() == 9);
    CHECK(tableFromText("a,b,c\ncm,kg,\n" + rows, {}, {.headerRows = 1}).rowCount() == 9);
}

TEST_CASE("the marks for a missing value can be named") {
    const std::string text = "region,stars,sky\nNA,*,*\nEU,**,sun\n?,,-\n";
    const Dataset usual = toDataset(tableFromText(text));
    CHECK(usual.columns[0].values == Texts{"EU"});
    CHECK(usual.columns[1].values == Texts{"*", "**"});
    CHECK(usual.columns[2].values == Texts{"-", "sun"});
    checkHolds(linesOf(usual.warnings), "In column region, \"NA\" counts as missing");
    const Dataset named = toDataset(tableFromText(text, {}, {.missing = Texts{"?", "-"}}));
    CHECK(named.columns[0].values == Texts{"EU", "NA"});
    CHECK(named.columns[2].values == Texts{"*", "sun"});
    CHECK(named.warnings.empty());
}

TEST_CASE("an ambiguous number is pointed out until the table or the user settles it") {
    const std::string text = "amount;c\n745;x\n1.169;y\n";
    const TextTable doubtful = tableFromText(text);
    CHECK(doubtful.decimalMarkInDoubt);
    checkHolds(linesOf(doubtful.layout.warnings), "table.csv:3:1: In column amount, \"1.169\" is ambiguous");
    for (const TextTable& table : {tableFromText(text, {}, {.decimalMark = DecimalMark::Comma}),
                                   tableFromText(text + repeated("745;x\n", 400) + "745;0,5\n")}) {
        CHECK(table.layout.warnings.empty());
        CHECK(toDataset(table).columns[0].numbers == std::vector<double>{745, 1169});
    }
    CHECK(!tableFromText("amount,c\n745,x\n1.169,y\n").decimalMarkInDoubt);
    CHECK(tableFromText("amount,c\n745,x\n\"1,169\",y\n").decimalMarkInDoubt);
    CHECK(tableFromText("amount,c\n1.169,y\n\"745,5\",x\n").decimalMarkInDoubt);
}

TEST_CASE("the other columns do not settle the decimal mark of a column that speaks against them") {
    const std::string commas = "1.169;1,5\n5.951;2,5\n";
    CHECK(toDataset(tableFromText("a;b\n" + commas + "745;3,5\n")).columns[0].numbers ==
          std::vector<double>{745, 1169, 5951});
    const TextTable mixed = tableFromText("a;b\n" + commas + "0.745;3,5\n");
    CHECK(mixed.decimalMarkInDoubt);
    CHECK(toDataset(mixed).columns[0].numbers == std::vector{0.745, 1.169, 5.951});
    CHECK(toDataset(mixed).columns[1].numbers == std::vector{1.5, 2.5, 3.5});
}

TEST_CASE("codes that are one number are not merged in silence") {
    const Dataset data = toDataset(tableFromText("version,c\n1.1,x\n1.10,y\n1.1,x\n1.2,y\n"));
    checkHolds(linesOf(data.warnings), "table.csv:3:1: In column version, \"1.10\" counts as \"1.1\"");
}

TEST_CASE("workbooks: a number that was typed as text may be ambiguous, and a stored one is not") {
    const auto tableWith = [](const std::string& other) {
        return tableFromText(
            workbookOf({{"Data", sheetOf({{"a", "b"}, {"<c><v>2.125</v></c>", "x"}, {"1.169", other}})}}));
    };
    checkHolds(linesOf(tableWith("y").layout.warnings), "table.csv:3:1: In column a, \"1.169\" is ambiguous");
    CHECK(toDataset(tableWith("0,5")).columns[0].numbers == std::vector<double>{2.125, 1169});
    CHECK(toDataset(tableWith("0.5")).columns[0].numbers == std::vector{1.169, 2.125});
    CHECK(tableWith("0.5").layout.warnings.empty());
    const std::string stored = sheetOf({{"a", "b"}, {"<c><v>2.125</v></c>", "0,5"}, {"<c><v>3</v></c>", "1,5"}});
    CHECK(tableFromText(workbookOf({{"Data", stored}})).layout.warnings.empty());
}

TEST_CASE("a full stop at the end makes no new value") {
    const Dataset data = toDataset(tableFromText("sky,n\nsun,1\nsun.,2\nsun,3\nrain,4\n"));
    CHECK(data.columns[0].values == Texts{"rain", "sun"});
    checkHolds(linesOf(data.warnings), "\"sun.\" counts as \"sun\"");
}

TEST_CASE("amounts of money are numbers") {
    for (const char* text : {"-$1,169", "$-1,169.00", "-£ 1,169", "-1.169,00 €", "-1169€"}) {
        CHECK(cellNumber(text, DecimalMark::Unknown) == -1169);
    }
    for (const char* text : {"$", "$$5", "1$2", "1,169 €", "$5-$10"}) {
        CHECK(!cellNumber(text, DecimalMark::Unknown));
    }
    CHECK(!tableFromText("a;b\n$1,169;x\n$745;y\n").decimalMarkInDoubt);
    checkHolds(linesOf(toDataset(tableFromText("a,b\n$5,x\n€7,y\n")).warnings), "several currencies");
}

TEST_CASE("a text that is no state can be given one for its whole column") {
    Project project{sketchNetwork("C->A; C->B"), {{0}, {1, 2}}};
    project.network[1].states = {"no", ">=1"};
    const TextTable table = tableFromText("A,B\nnope,s0\na=b,nope\nNOPE,s0\na=b,s1\n", {"A"});
    CHECK(CaseMapper(project, table.layout).unknownTexts(table) ==
          std::vector<UnknownText>{{1, "a=b", 2}, {1, "nope", 1}, {1, "NOPE", 1}, {2, "nope", 1}});
    project.aliases = {parseAlias(project.network, "A=nope=no"), parseAlias(project.network, "A=a=b=>=1")};
    const CaseMapper mapper(project, table.layout);
    CHECK(mapper.unknownTexts(table) == std::vector<UnknownText>{{2, "nope", 1}});
    CHECK(mapper.map(table.row(2)).instance == Instance{0, 0});
    CHECK(mapper.map(table.row(3)).instance == Instance{1, 1});
    CHECK_THROWS_AS(parseAlias(project.network, "A=no"), InputError);
    CHECK_THROWS_AS(parseAlias(project.network, "A=x=maybe"), InputError);
}
