#include "core/lessons/answer_sheet.h"
#include "tests/core/formats/samples.h"

#include "core/formats/gzip.h"
#include "core/formats/size_limits.h"
#include "tests/support/paths.h"
#include <doctest/doctest.h>
#include <filesystem>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::string repeated(const std::string& text, std::size_t times) {
    std::string result;
    for (std::size_t time = 0; time < times; ++time) {
        result += text;
    }
    return result;
}

/// A few bytes for each parent, however large the table.
std::string withParents(int parents, const std::string& type, const std::string& row) {
    std::string text;
    std::string header = "probability (C |";
    for (int parent = 0; parent < parents; ++parent) {
        const std::string name = " P" + std::to_string(parent);
        text +=
            "variable" + name + " { type discrete " + type + "; } probability (" + name + ") { table " + row + "; }\n";
        header += name;
    }
    return text + "variable C { type discrete [2] {y, n}; }\n" + header + ") { default 0.5, 0.5; }";
}

} // namespace

TEST_CASE("a table past the limit is refused before it is made") {
    CHECK(networkOf(withParents(17, "[2] {y, n}", "1, 0"))[17].rowCount() == 131072);
    checkRefused(withParents(24, "[2] {y, n}", "1, 0"), "would have 33554432 entries");
    checkRefused(withParents(70, "[2] {y, n}", "1, 0"), "the limit for all tables");
}

TEST_CASE("parents and states are limited") {
    CHECK(networkOf(withParents(100, "[1] {y}", "1")).size() == 101);
    checkRefused(withParents(101, "[1] {y}", "1"), "limit of 100 parents");
    checkRefused("BAYES 1 2000000000", "limit of 4000000 states");
    checkRefused("BAYES 1 99999999999999999999999", "whole number");
    checkRefused("BAYES 1 2 1 2000000000", "between 1 and 101 variables");
    checkRefused("variable A { type discrete [2000000000] {a}; }", "limit of 4000000 states");
    checkRefused("bnet N { node A { numstates = 2000000000; }; };", "limit of 4000000 states");
}

TEST_CASE("a short UAI file cannot call for long tables") {
    checkRefused("BAYES 1 3000000 1 1 0", "file:1:9: The file is too short");
    checkRefused("BAYES 2 9 9 2 2 0 1 1 0 81 0.5 0.5", "file:1:25: The file is too short");
}

TEST_CASE("the number of variables is limited") {
    checkRefused("bnet N {" + repeated("node A {};", limits::variables + 1), "limit of 1000000 variables");
}

TEST_CASE("nesting is limited in every format that has it") {
    constexpr std::size_t deep = 100'000;
    for (const std::string& text :
         {"net { a = " + repeated("(", deep), "bnet N { " + repeated("visual V { ", deep),
          "{\"a\":" + repeated("[", deep),
          "<smile>" + repeated("<submodel>", deep) + repeated("</submodel>", deep) + "</smile>"}) {
        checkRefused(text, "limit of 200 levels");
    }
}

TEST_CASE("the size of a file is limited, also when it is unpacked or its definitions are copied") {
    const ScratchFolder folder;
    const std::string path = folder.write("huge.bif", "");
    std::filesystem::resize_file(path, limits::fileBytes + 1);
    CHECK_THROWS_WITH_AS(loadProject(path), doctest::Contains("larger than the limit of 256 MB"), FileError);

    const std::string megabyte(1U << 20U, 'x');
    checkRefused(repeated(packGzip(megabyte), limits::fileMegabytes + 1), "unpacks to more than");
    checkRefused("bnet N { define node T { title = " + megabyte + "; };" + repeated("node A (T) {};", 300),
                 "unpacks to more than");
}

TEST_CASE("the answers in one file are limited") {
    lessons::AnswerSheet sheet;
    for (int step = 0; step <= 10'000; ++step) {
        sheet.answers.push_back({std::to_string(step)});
    }
    try {
        lessons::parseAnswerSheet(lessons::answerSheetText(sheet), "file");
        FAIL("The file was read.");
    } catch (const FileError& error) {
        checkHolds(error.what(), "answers[10000]: This list is longer than the limit");
    }
}

TEST_CASE("warnings of one kind are cut short") {
    std::string text;
    for (int node = 0; node < 50; ++node) {
        text +=
            "node N" + std::to_string(node) + " { subtype = boolean; } potential (N" + std::to_string(node) + ") {}\n";
    }
    const std::vector<Warning> warnings = parseProject(text, "file").warnings;
    CHECK(warnings.size() == 11);
    checkHolds(warnings.back().text(), "file:11:");
}
