#include "tests/support/workbooks.h"

#include <cstdint>
#include <map>
#include <zlib.h>

namespace oddscope::testing {
namespace {

std::string littleEndian(std::uint64_t number, int bytes) {
    std::string text;
    for (; bytes > 0; --bytes, number >>= 8U) {
        text += static_cast<char>(number & 0xFFU);
    }
    return text;
}

/// Stored, not packed, and written without the library that reads it.
std::string zipOf(const std::map<std::string, std::string>& members) {
    std::string body;
    std::string directory;
    for (const auto& [name, bytes] : members) {
        const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
        const std::string facts = littleEndian(10, 2) + std::string(8, '\0') + littleEndian(sum, 4) +
                                  littleEndian(bytes.size(), 4) + littleEndian(bytes.size(), 4) +
                                  littleEndian(name.size(), 4);
        directory.append("PK\1\2").append(littleEndian(10, 2)).append(facts).append(10, '\0');
        directory.append(littleEndian(body.size(), 4)).append(name);
        body.append("PK\3\4").append(facts).append(name).append(bytes);
    }
    return body + directory + "PK\5\6" + std::string(4, '\0') + littleEndian(members.size(), 2) +
           littleEndian(members.size(), 2) + littleEndian(directory.size(), 4) + littleEndian(body.size(), 6);
}

std::string relationship(const std::string& id, const std::string& type, const std::string& target) {
    return "<Relationship Id='" + id + "' Type='http://example.org/" + type + "' Target='" + target + "'/>";
}

} // namespace

std::string workbookOf(const std::vector<TestSheet>& sheets, const std::string& strings, const std::string& styles,
                       bool datesFrom1904) {
    std::map<std::string, std::string> members{{"xl/strings.xml", "<sst>" + strings + "</sst>"},
                                               {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
    std::string links =
        relationship("a", "sharedStrings", "strings.xml") + relationship("b", "styles", "/xl/styles.xml");
    std::string index;
    for (const TestSheet& sheet : sheets) {
        const std::string id = "sheet" + std::to_string(members.size());
        members["xl/" + id] = "<worksheet>" + sheet.xml + "</worksheet>";
        links += relationship(id, "worksheet", id);
        index += "<sheet name='" + sheet.name + "' r:id='" + id + (sheet.hidden ? "' state='hidden'/>" : "'/>");
    }
    members["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    members["xl/workbook.xml"] = "<workbook><workbookPr date1904='" + std::string(datesFrom1904 ? "1" : "0") +
                                 "'/><sheets>" + index + "</sheets></workbook>";
    return zipOf(members);
}

} // namespace oddscope::testing
