#include "core/formats/files.h"

#include "core/formats/disk.h"
#include "core/formats/encoding.h"
#include "core/formats/gzip.h"
#include "core/formats/parsing/conventions.h"
#include "core/formats/readers/readers.h"
#include "core/formats/recognise.h"
#include "core/formats/text.h"

#include <algorithm>

namespace oddscope {
namespace {

using namespace formats;

/// Whether an XML declaration names an encoding that Windows-1252 includes.
bool declaresLatin(std::string_view text) {
    std::string declaration = lowerCase(text.starts_with("<?") ? text.substr(0, text.find('>')) : "");
    std::ranges::replace(declaration, '\'', '"');
    return declaration.find("\"iso-8859-1\"") != std::string::npos ||
           declaration.find("\"windows-1252\"") != std::string::npos;
}

/// Nothing but its comments marks a UAI file as aGrUM's. GeNIe drops the marks of XDSL when it saves the file again.
bool mayComeFromAgrum(Format format, std::string_view text) {
    const auto holds = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return (format == Format::Uai && holds("#")) ||
           (format == Format::Xdsl && (holds("app=\"aGrUM") || holds("<!-- This network was created by pyAgrum")));
}

/// A crash can leave a run of zeros where text was. Read as blanks, it could drop a whole variable unnoticed.
void refuseZeroBytes(const Source& source) {
    const std::string_view text = source.text();
    const Offset at = text.find('\0');
    if (at != nowhere && !trimmed(text.substr(at)).empty()) {
        source.fail(at, message("The file holds a zero byte here, so it seems to be damaged."));
    }
}

LoadedProject parseUnpacked(std::string_view bytes, const std::string& fileName, const ReadOptions& options) {
    refuseBinary(bytes, fileName);
    std::string text;
    text.reserve(bytes.size());
    TextDecoder decoder(options.encoding);
    decoder.decode(bytes, text);
    decoder.finish(text);

    Source source(text, fileName);
    const bool guessed = decoder.guessed() && !declaresLatin(text);
    if (guessed) {
        source.warn(nowhere,
                    message("The file is not UTF-8 and was read as Windows-1252. If names look wrong, name its "
                            "encoding."));
    } else if (const auto misfit = decoder.misfit()) {
        source.warn(nowhere, *misfit);
    }
    LoadedProject loaded = {.format = recogniseFormat(source), .encodingInDoubt = guessed || decoder.misfit()};
    refuseZeroBytes(source);
    loaded.project = readAs(loaded.format, source, options);
    loaded.uaiOrderInDoubt = !options.uaiFirstParentFastest && mayComeFromAgrum(loaded.format, text) &&
                             rowOrderMatters(loaded.project.network);
    if (loaded.uaiOrderInDoubt) {
        source.warn(nowhere, message("It seems that aGrUM wrote this file, with the first parent changing fastest. It "
                                     "was read in the standard order, with the last parent fastest; if it comes from "
                                     "aGrUM, open it in the other order."));
    }
    loaded.warnings = source.takeWarnings();
    return loaded;
}

} // namespace

const std::vector<FormatInfo>& fileFormats() {
    static const std::vector<FormatInfo> all = {
        {Format::Project, "Oddscope", {"oddscope"}},
        {Format::Bif, "BIF", {"bif"}},
        {Format::Net, "Hugin NET", {"net", "hugin", "oobn"}},
        {Format::XmlBif, "XMLBIF", {"xmlbif", "bifxml", "xml"}},
        {Format::Xdsl, "GeNIe XDSL", {"xdsl"}},
        {Format::Dne, "Netica DNE", {"dne", "dnet"}, false},
        {Format::Uai, "UAI", {"uai"}},
        {Format::Dsc, "DSC", {"dsc"}, false},
        {Format::Dsl, "GeNIe DSL", {"dsl"}, false},
    };
    return all;
}

LoadedProject loadProject(const std::string& path, const ReadOptions& options) {
    return parseProject(readFile(path), path, options);
}

LoadedProject parseProject(std::string_view bytes, const std::string& fileName, const ReadOptions& options) {
    requireFileSize(bytes.size(), fileName);
    return isGzip(bytes) ? parseUnpacked(unpackGzip(bytes, fileName), fileName, options)
                         : parseUnpacked(bytes, fileName, options);
}

} // namespace oddscope
