#include "tests/core/formats/samples.h"

#include "core/formats/encoding.h"
#include "core/formats/gzip.h"
#include "core/formats/text.h"
#include <algorithm>
#include <array>
#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using namespace std::string_literals;

constexpr std::array samples = {"lawn.bif", "lawn.net", "lawn.xmlbif", "lawn-0.2.xml", "lawn.xdsl",
                                "lawn.dne", "lawn.uai", "lawn.dsc",    "lawn.dsl",     "version-1.oddscope"};

std::string withLineEnds(std::string_view text, const std::string& end) {
    std::string result;
    for (const char letter : text) {
        result += letter == '\n' ? end : std::string(1, letter);
    }
    return result;
}

std::string asUtf16(std::string_view ascii, bool bigEndian) {
    std::string result;
    for (const char letter : ascii) {
        result += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return result;
}

std::string decodedInPieces(std::string_view bytes, std::size_t size) {
    TextDecoder decoder;
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += size) {
        decoder.decode(bytes.substr(at, size), text);
    }
    decoder.finish(text);
    return text;
}

} // namespace

TEST_CASE("every format gives the same network, without warnings") {
    for (const std::string name :
         {"lawn.bif", "lawn.net", "lawn.xmlbif", "lawn-0.2.xml", "lawn.xdsl", "lawn.dsc", "lawn.dsl"}) {
        CAPTURE(name);
        CHECK(networkOf(sample(name)) == lawn());
        CHECK(warningsOf(sample(name)).empty());
    }
    Network childFirst = lawn();
    childFirst.variables = {lawn()[2], lawn()[0], lawn()[1]};
    childFirst[0].parents = {1, 2};
    CHECK(networkOf(sample("lawn.dne")) == childFirst);
}

TEST_CASE("line ends, encodings, gzip and a misleading extension change nothing") {
    for (const std::string name : samples) {
        CAPTURE(name);
        const std::string text = sample(name);
        for (const std::string& variant : {withLineEnds(text, "\r\n"), withLineEnds(text, "\r"), "\xEF\xBB\xBF" + text,
                                           "\n\n " + text, "\xFF\xFE" + asUtf16(text, false), asUtf16(text, true),
                                           packGzip(text), packGzip(text.substr(0, 30)) + packGzip(text.substr(30))}) {
            CHECK(parseProject(variant, "misnamed.NET").project == parseProject(text, name).project);
        }
    }
}

TEST_CASE("a file that is cut short anywhere is refused") {
    for (const std::string name : samples) {
        const std::string text = sample(name);
        // A cut inside the last number of a UAI file, or before the last semicolon of DNE, leaves a whole file.
        for (std::size_t size = 0; size < trimmed(text).size() - 1; ++size) {
            checkRefused(text.substr(0, size), name, name);
        }
    }
    const std::string packed = packGzip(sample("lawn.bif"));
    checkRefused(packed.substr(0, packed.size() - 1), "damaged or cut short");
}

TEST_CASE("zero bytes are refused where they stand, unless they only pad the end") {
    for (const std::string name : samples) {
        CAPTURE(name);
        std::string text = sample(name);
        const std::size_t lineStart = text.find('\n', text.size() / 2) + 1;
        const auto line = 1 + std::ranges::count(text.substr(0, lineStart), '\n');
        CHECK(parseProject(text + "\0\0"s, name).project == parseProject(text, name).project);
        text.insert(lineStart, 3, '\0');
        checkRefused(text, std::to_string(line) + ":1: The file holds a zero byte", name);
    }
}

TEST_CASE("text is decoded the same wherever its pieces end") {
    for (const std::size_t size : {1, 2, 3, 5, 100}) {
        CHECK(decodedInPieces("\xEF\xBB\xBFé雨😀", size) == "é雨😀");
        CHECK(decodedInPieces("\xE9t\xE9 \x80\x9C \xE9", size) == "été €œ é");
        CHECK(decodedInPieces("\xFF\xFE\xE9\0\x3D\xD8\0\xDE\xE8\x96"s, size) == "é😀雨");
        CHECK(decodedInPieces("\xFE\xFF\xD8\x3D\0x"s, size) == "\xEF\xBF\xBDx");
        CHECK(decodedInPieces("\xFF\xFE\0\0\0\xF6\x01\0"s, size) == "😀");
        CHECK(decodedInPieces("a", size) == "a");
    }
    CHECK(validUtf8("\xC0\xAF\xED\xA0\xBD") == "À¯í\xC2\xA0½"); // too long a form, and half a pair
}

TEST_CASE("a character that straddles the decoder's buffer stays whole") {
    for (std::size_t padding = 4085; padding < 4105; ++padding) {
        const std::string text = std::string(padding, 'a') + "😀😀z";
        CHECK(decodedInPieces(text, text.size()) == text);
    }
}

TEST_CASE("a named encoding is read without a guess, and bytes that do not fit it are reported") {
    const auto labelIn = [](const std::string& bytes, const std::string& encoding) {
        const LoadedProject loaded =
            parseProject(edited(sample("lawn.bif"), "State", bytes), "a.bif", {.encoding = encoding});
        CHECK(loaded.encodingInDoubt == !loaded.warnings.empty());
        return loaded.project.network[2].label + (loaded.encodingInDoubt ? "?" : "");
    };
    CHECK(labelIn("\xD7\xB4\xCC\xAC", "GBK") == "状态 of the grass");
    CHECK(labelIn("\x95\x5C\x8E\xA6", "Shift_JIS") == "表示 of the grass"); // its second byte is a backslash
    CHECK(labelIn("\xE8", "windows-1250") == "č of the grass");
    CHECK(labelIn("\xE8", "UTF-8") == "\uFFFD of the grass?");
    CHECK(labelIn("\xE8", "") == "è of the grass?");
    CHECK_THROWS_WITH_AS(labelIn("a", "Klingon"), doctest::Contains("no encoding \"Klingon\""), InputError);
    const std::string marked = "\xEF\xBB\xBF" + edited(sample("lawn.bif"), "State", "č");
    CHECK(parseProject(marked, "a.bif", {.encoding = "GBK"}).project.network[2].label == "č of the grass");
}

TEST_CASE("Windows-1252 is a guess unless the file declares it") {
    const std::string bif = edited(sample("lawn.bif"), "State", "\xC9tat");
    CHECK(networkOf(bif)[2].label == "État of the grass");
    checkHolds(warningsOf(bif), "Windows-1252");
    const std::string xdsl = edited(sample("lawn.xdsl"), "State", "\xC9tat");
    CHECK(networkOf(xdsl)[2].label == "État of the grass");
    CHECK(warningsOf(xdsl).empty());
    checkHolds(warningsOf(edited(xdsl, "ISO-8859-1", "ISO-8859-15")), "Windows-1252");
}

TEST_CASE("other files are refused by saying what they are") {
    checkRefused(" \n// nothing\n", "empty");
    checkRefused("PK\x03\x04", "ZIP archive", "a.bif");
    checkRefused("<!DOCTYPE html><html><body>", "web page", "a.bif");
    checkRefused("<?xml version=\"1.0\"?><!-- <BIF> --><svg/>", "holds \"svg\"");
    checkRefused("version https://git-lfs.github.com/spec/v1", "Git LFS", "a.bif");
    checkRefused("class,a\nyes,1\n", "table of cases", "a.CSV");
    checkRefused("\x01\x02\x03", "empty", "a.bif");
    checkRefused("\x81\x02\x03", "binary file", "a.neta");
    checkRefused("{\"nodes\": []}", "not an Oddscope project");
    checkRefused("hello", "neither an Oddscope project");
    checkRefused("netwrok a {}", "a.bif:1:1: Expected", "a.bif");
}

TEST_CASE("numbers are read whole, or not at all") {
    CHECK(parseNumber("+4.5E-005") == 4.5e-5);
    CHECK(parseNumber("5e-324") == 5e-324);
    for (const char* text : {"", "+", "+-1", "0,5", "1e", "0x10", " 1", "nan", "1e999", "1e-999"}) {
        CHECK(!parseNumber(text));
    }
}

TEST_CASE("a repeated name gets a number that no other name has") {
    std::vector<std::string> names = {"a", "a", "a_2", "a"};
    CHECK(makeUnique(names));
    CHECK(names == std::vector<std::string>{"a", "a_3", "a_2", "a_4"});
    CHECK(!makeUnique(names));
}
