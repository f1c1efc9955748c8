#include "core/formats/encoding.h"
#include "core/formats/readers/readers.h"
#include "core/formats/writers/writers.h"
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cmath>

namespace oddscope::testing {
namespace {

bool sameTable(const Variable& a, const Variable& b) {
    return a.parents == b.parents &&
           std::ranges::equal(a.table, b.table, [](double x, double y) { return std::abs(x - y) < 1e-12; });
}

/// What a reader accepted must be valid, and come back the same from every writer.
void requireInvariants(const Project& project, Format format) {
    const Network& network = project.network;
    if (std::ranges::any_of(network.variables, [](const Variable& variable) { return variable.table.size() > 2000; })) {
        return; // writing these would take the time that the parsers should get
    }
    const std::string text = projectText(project);
    require(parseProject(text, "copy").project == project, "the project file changed the project");
    if (format == Format::Project) {
        return;
    }
    validate(network);
    formats::Losses losses;
    for (const auto write : {formats::writeBif, formats::writeNet, formats::writeXmlBif, formats::writeUai}) {
        const Network copy = parseProject(write(network, losses), "copy").project.network;
        require(std::ranges::equal(copy.variables, network.variables, sameTable), "a writer changed a table");
    }
    const Network reordered = parseProject(formats::writeXdsl(network, losses), "copy").project.network;
    require(reordered.size() == network.size(), "XDSL lost a variable");
}

} // namespace

bool fuzzFile(std::string_view bytes) {
    LoadedProject loaded;
    try {
        loaded = parseProject(bytes, "input");
    } catch (const FileError&) {
        return false;
    }
    requireInvariants(loaded.project, loaded.format);
    return true;
}

bool fuzzParser(Format format, std::string_view bytes) {
    const std::string text = validUtf8(bytes);
    formats::Source source(text, "input");
    Project project;
    try {
        project = formats::readAs(format, source, {.uaiFirstParentFastest = bytes.size() % 2 == 1});
    } catch (const FileError&) {
        return false;
    }
    requireInvariants(project, format);
    return true;
}

} // namespace oddscope::testing
