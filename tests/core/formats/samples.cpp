#include "tests/core/formats/samples.h"

#include "core/formats/disk.h"
#include "tests/support/paths.h"

#include <doctest/doctest.h>

namespace oddscope::testing {

std::string sample(const std::string& name) {
    return readFile(sourcePath("tests/samples/" + name));
}

Network lawn() {
    return {"lawn",
            "",
            {{"Rain", "", {"none", "light", "heavy"}, {}, {0.5, 0.3, 0.2}, Position{100, 50}},
             {"Hose", "", {"off", "on"}, {}, {0.75, 0.25}, Position{300, 50}},
             {"Grass",
              "State of the grass",
              {"dry", "wet"},
              {0, 1},
              {1, 0, 0.3, 0.7, 0.4, 0.6, 0.2, 0.8, 0.1, 0.9, 0.05, 0.95},
              Position{200, 150}}}};
}

std::string edited(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    REQUIRE_MESSAGE(at != std::string::npos, std::string(from));
    return text.replace(at, from.size(), to);
}

Network networkOf(std::string_view bytes) {
    return parseProject(bytes, "file").project.network;
}

std::string warningsOf(std::string_view bytes) {
    return linesOf(parseProject(bytes, "file").warnings);
}

std::string linesOf(const std::vector<Warning>& warnings) {
    std::string text;
    for (const Warning& warning : warnings) {
        text += warning.text() + '\n';
    }
    return text;
}

void checkHolds(const std::string& text, std::string_view part) {
    CHECK_MESSAGE(text.find(part) != std::string::npos, text, " lacks: ", std::string(part));
}

void checkRefused(std::string_view bytes, std::string_view cause, const std::string& fileName) {
    try {
        parseProject(bytes, fileName);
        FAIL_CHECK("accepted instead of: ", std::string(cause));
    } catch (const FileError& error) {
        checkHolds(error.what(), cause);
    }
}

void checkTable(const Variable& variable, const std::vector<double>& expected) {
    REQUIRE(variable.table.size() == expected.size());
    for (std::size_t index = 0; index < expected.size(); ++index) {
        CHECK(variable.table[index] == doctest::Approx(expected[index]).epsilon(1e-14));
    }
}

} // namespace oddscope::testing
