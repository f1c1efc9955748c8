#include "core/formats/parsing/xml.h"

#include "core/formats/encoding.h"
#include "core/formats/size_limits.h"
#include "core/formats/text.h"

#include <algorithm>
#include <sstream>

namespace oddscope::formats {
namespace {

bool sameName(std::string_view qualified, std::string_view name) {
    return sameWord(qualified.substr(qualified.find(':') + 1), name);
}

/// Character references can spell what is not a character.
std::string cleanText(std::string_view text) {
    return validUtf8(trimmed(text));
}

/// Comments split an element's text into several children.
template <typename Visit>
void forEachWord(const Source& source, pugi::xml_node element, char separator, std::size_t most, Visit visit) {
    const auto separates = [&](char letter) { return isBlank(letter) || letter == separator; };
    std::size_t count = 0;
    for (const pugi::xml_node piece : element.children()) {
        const std::string_view text = piece.value();
        for (auto start = std::ranges::find_if_not(text, separates); start != text.end();) {
            if (++count > most) {
                source.fail(offsetOf(element), message("This list is longer than the limit of %1 items.", most));
            }
            const auto end = std::find_if(start, text.end(), separates);
            visit(std::string_view(start, end));
            start = std::find_if_not(end, text.end(), separates);
        }
    }
}

class DepthCheck : public pugi::xml_tree_walker {
public:
    explicit DepthCheck(const Source& source) : source_(source) {}

    bool for_each(pugi::xml_node& node) override {
        source_.requireDepth(depth(), offsetOf(node));
        return true;
    }

private:
    const Source& source_;
};

std::string withoutControls(std::string text) {
    std::ranges::replace_if(text, [](char letter) { return isBlank(letter) && letter != '\n' && letter != '\t'; }, ' ');
    return text;
}

} // namespace

pugi::xml_node parseXml(const Source& source, pugi::xml_document& document) {
    const std::string_view text = source.text();
    const auto marks = std::ranges::count_if(text, [](char letter) { return letter == '<' || letter == '='; });
    if (static_cast<std::size_t>(marks) > limits::xmlTags) {
        source.fail(nowhere, message("The file holds more than the limit of %1 tags and attributes.", limits::xmlTags));
    }
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        const auto at = static_cast<Offset>(result.offset);
        const bool cutShort = result.status != pugi::status_no_document_element && at + 1 >= trimmed(text).size();
        source.fail(at, cutShort ? message("The file ends too early; it may have been cut short.")
                                 : message("The file is not well-formed XML: %1.", result.description()));
    }
    DepthCheck check(source);
    document.traverse(check);
    return document.document_element();
}

Offset offsetOf(pugi::xml_node node) {
    const std::ptrdiff_t offset = node.offset_debug();
    return offset < 0 ? nowhere : static_cast<Offset>(offset);
}

bool isNamed(pugi::xml_node node, std::string_view name) {
    return sameName(node.name(), name);
}

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node child) { return isNamed(child, name); });
}

std::vector<pugi::xml_node> childrenNamed(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node child : parent.children()) {
        if (isNamed(child, name)) {
            found.push_back(child);
        }
    }
    return found;
}

Name attributeOf(pugi::xml_node element, std::string_view name) {
    const pugi::xml_attribute found =
        element.find_attribute([&](pugi::xml_attribute attribute) { return sameName(attribute.name(), name); });
    return {cleanText(found.value()), offsetOf(element)};
}

Name textOf(pugi::xml_node element) {
    std::string text;
    for (const pugi::xml_node piece : element.children()) {
        text += piece.value();
    }
    return {cleanText(text), offsetOf(element)};
}

std::vector<Name> wordsOf(const Source& source, pugi::xml_node element) {
    std::vector<Name> words;
    const Offset at = offsetOf(element);
    forEachWord(source, element, ' ', limits::states,
                [&](std::string_view word) { words.push_back({cleanText(word), at}); });
    return words;
}

std::vector<double> numbersOf(const Source& source, pugi::xml_node element) {
    std::vector<double> numbers;
    const Offset at = offsetOf(element);
    forEachWord(source, element, ',', limits::tableEntries,
                [&](std::string_view word) { numbers.push_back(source.number(word, at)); });
    return numbers;
}

pugi::xml_node addElement(pugi::xml_node parent, const char* name, std::string text) {
    const pugi::xml_node element = parent.append_child(name);
    if (!text.empty()) {
        element.text().set(withoutControls(std::move(text)).c_str());
    }
    return element;
}

void addAttribute(pugi::xml_node element, const char* name, std::string text) {
    element.append_attribute(name).set_value(withoutControls(std::move(text)).c_str());
}

std::string xmlText(const pugi::xml_document& document) {
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return text.str();
}

} // namespace oddscope::formats
