#include "core/formats/recognise.h"

#include "core/formats/parsing/lexer.h"
#include "core/formats/text.h"

#include <algorithm>

namespace oddscope::formats {
namespace {

using namespace std::string_view_literals;

constexpr Syntax anySyntax("{<(\"", "/%#");

/// In lower case and without the dot; that of "asia.BIF.gz" is "bif".
std::string extensionOf(std::string_view fileName) {
    std::string name = lowerCase(fileName);
    if (name.ends_with(".gz")) {
        name.resize(name.size() - 3);
    }
    const std::size_t dot = name.find_last_of("./\\");
    return dot != std::string::npos && name[dot] == '.' ? name.substr(dot + 1) : "";
}

/// The name of the root element in lower case, without any namespace prefix.
std::string xmlRoot(std::string_view text) {
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
        const std::string_view tag = text.substr(at + 1);
        if (tag.starts_with("!--")) {
            at = std::min(text.find("-->", at), text.size());
        } else if (!tag.starts_with('!') && !tag.starts_with('?')) {
            const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n/>"));
            return lowerCase(name.substr(name.find(':') + 1));
        }
    }
    return {};
}

std::optional<Format> recogniseXml(const Source& source) {
    const std::string root = xmlRoot(source.text());
    if (root == "bif" || root == "network") {
        return Format::XmlBif;
    }
    if (root == "smile") {
        return Format::Xdsl;
    }
    if (root == "html") {
        source.fail(nowhere, message("This is a web page, not a network. Download the raw file instead."));
    }
    if (!root.empty()) {
        source.fail(nowhere, message("This XML file holds \"%1\". Of the XML formats, Oddscope reads XMLBIF and XDSL.",
                                     excerpt(root)));
    }
    return std::nullopt;
}

std::optional<Format> recogniseContent(const Source& source) {
    Lexer lexer(source, anySyntax);
    const auto startsWith = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return lexer.acceptWord(word); });
    };
    if (lexer.atEnd()) {
        source.fail(nowhere, message("The file is empty."));
    }
    if (lexer.peek() == '<') {
        return recogniseXml(source);
    }
    if (lexer.peek() == '{') {
        return Format::Project;
    }
    if (startsWith({"network", "variable", "probability"})) {
        return Format::Bif;
    }
    if (lexer.acceptWord("net")) { // only GeNIe gives the block a name
        return lexer.peekWord().empty() ? Format::Net : Format::Dsl;
    }
    if (startsWith({"class", "node", "discrete", "continuous", "decision", "utility", "potential"})) {
        return Format::Net;
    }
    if (startsWith({"bnet"})) {
        return Format::Dne;
    }
    if (startsWith({"BAYES", "MARKOV", "SPARSEBAYES", "V-CREDAL", "H-CREDAL"})) {
        return Format::Uai;
    }
    if (startsWith({"belief"})) {
        return Format::Dsc;
    }
    if (source.text().starts_with("version https://git-lfs")) {
        source.fail(nowhere, message("This is a Git LFS pointer, not the network itself. Download the real file."));
    }
    return std::nullopt;
}

} // namespace

const FormatInfo* formatByExtension(std::string_view fileName) {
    const std::string extension = extensionOf(fileName);
    for (const FormatInfo& info : fileFormats()) {
        if (std::ranges::find(info.extensions, extension) != info.extensions.end()) {
            return &info;
        }
    }
    return nullptr;
}

void refuseBinary(std::string_view bytes, const std::string& fileName) {
    if (extensionOf(fileName) == "xlsx") {
        throw FileError({fileName},
                        message("This is a table of cases, not a network. A classifier can be learned from it."));
    }
    for (const auto& [mark, kind] : {std::pair{"PK\x03\x04"sv, "ZIP"},
                                     {"BZh", "bzip2"},
                                     {"\xFD\x37zXZ", "xz"},
                                     {"7z\xBC\xAF", "7z"},
                                     {"\x28\xB5\x2F\xFD", "zstd"},
                                     {"\x1F\x8B", "gzip"}}) {
        if (bytes.starts_with(mark)) {
            throw FileError({fileName}, message("This is a %1 archive. Unpack it first.", kind));
        }
    }
    if (bytes.starts_with("%PDF-")) {
        throw FileError({fileName}, message("This is a PDF document, not a network."));
    }
}

Format recogniseFormat(const Source& source) {
    if (const std::optional<Format> format = recogniseContent(source)) {
        return *format;
    }
    const std::string extension = extensionOf(source.fileName());
    if (extension == "csv" || extension == "tsv" || extension == "arff" || extension == "cas") {
        source.fail(nowhere, message("This is a table of cases, not a network. A classifier can be learned from it."));
    }
    if (extension == "neta" || extension == "hkb" || extension == "rda" || extension == "rds") {
        source.fail(nowhere, message("This is a binary file of Netica, Hugin or R. Save the network from there as DNE, "
                                     "NET or BIF instead."));
    }
    const FormatInfo* info = formatByExtension(source.fileName());
    if (info == nullptr || source.text().substr(0, 1000).find('\0') != std::string_view::npos) {
        source.fail(nowhere, message("This is neither an Oddscope project nor a network in BIF, NET, XMLBIF, XDSL, "
                                     "DSL, DSC, DNE or UAI format."));
    }
    return info->format;
}

} // namespace oddscope::formats
