#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/keyed_table.h"
#include "core/formats/parsing/xml.h"
#include "core/formats/readers/readers.h"
#include "core/formats/text.h"

namespace oddscope::formats {
namespace {

/// Weka writes the interval (1-2] as '\'(1-2]\''.
std::string withoutWekaQuotes(const std::string& state) {
    constexpr std::string_view before = R"('\')";
    constexpr std::string_view after = R"(\'')";
    const bool wrapped =
        state.size() > before.size() + after.size() && state.starts_with(before) && state.ends_with(after);
    return wrapped ? state.substr(before.size(), state.size() - before.size() - after.size()) : state;
}

template <typename Owner>
void readProperties(Owner& owner, pugi::xml_node element) {
    for (const pugi::xml_node property : childrenNamed(element, "PROPERTY")) {
        applyProperty(owner, splitProperty(textOf(property).text));
    }
}

void readVariable(NetworkBuilder& builder, pugi::xml_node element) {
    const Name name = {textOf(childNamed(element, "NAME")).text, offsetOf(element)};
    for (const Name& type : {attributeOf(element, "TYPE"), textOf(childNamed(element, "TYPE"))}) {
        if (sameWord(type.text, "decision") || sameWord(type.text, "utility")) {
            builder.source().fail(name.at, influenceDiagram(name.text));
        }
        if (sameWord(type.text, "continuous")) {
            builder.source().fail(name.at, continuousNetwork(name.text));
        }
    }
    std::vector<std::string> states;
    for (const pugi::xml_node child : element.children()) {
        if (isNamed(child, "OUTCOME") || isNamed(child, "VALUE")) {
            states.push_back(withoutWekaQuotes(textOf(child).text));
        }
    }
    readProperties(builder[builder.declare(name, std::move(states))], element);
}

std::size_t rowOfEntry(NetworkBuilder& builder, int child, pugi::xml_node entry) {
    const std::vector<pugi::xml_node> values = childrenNamed(entry, "VALUE");
    const std::vector<int>& parents = builder[child].parents;
    if (values.size() != parents.size()) {
        builder.source().fail(offsetOf(entry),
                              message("This entry must name a state for each parent of \"%1\".", builder[child].name));
    }
    std::size_t row = 0;
    for (std::size_t index = 0; index < parents.size(); ++index) {
        row = row * builder[parents[index]].states.size() + builder.state(parents[index], textOf(values[index]));
    }
    return row;
}

/// Version 0.2 follows BIF, and has the child slowest. The tags tell the version only where the file does not.
void readTable(NetworkBuilder& builder, pugi::xml_node element, std::optional<double> version) {
    const bool childSlowest = version ? *version < 0.3 : isNamed(element, "PROBABILITY");
    const int child = builder.variable({textOf(childNamed(element, "FOR")).text, offsetOf(element)});
    std::vector<Name> parents;
    for (const pugi::xml_node given : childrenNamed(element, "GIVEN")) {
        parents.push_back(textOf(given));
    }
    if (!childNamed(element, "TABLE") && !childNamed(element, "DEFAULT") && !childNamed(element, "ENTRY")) {
        builder.setParents(child, parents, offsetOf(element)); // the builder says that the table is missing
        return;
    }
    KeyedTable table(builder, child, parents, offsetOf(element));
    for (const pugi::xml_node part : element.children()) {
        const auto innerNumbers = [&] { return numbersOf(builder.source(), childNamed(part, "TABLE")); };
        if (isNamed(part, "TABLE")) {
            table.setWhole(numbersOf(builder.source(), part), offsetOf(part), childSlowest);
        } else if (isNamed(part, "DEFAULT")) {
            table.setDefault(innerNumbers(), offsetOf(part));
        } else if (isNamed(part, "ENTRY")) {
            table.setRow(rowOfEntry(builder, child, part), innerNumbers(), offsetOf(part));
        }
    }
    table.finish();
}

} // namespace

Project readXmlBif(Source& source) {
    pugi::xml_document document;
    const pugi::xml_node root = parseXml(source, document);
    const pugi::xml_node network = isNamed(root, "NETWORK") ? root : childNamed(root, "NETWORK");
    if (const std::vector<pugi::xml_node> all = childrenNamed(root, "NETWORK"); all.size() > 1) {
        source.warn(offsetOf(all[1]), message("The file holds several networks; only the first was read."));
    }
    const std::optional<double> version =
        isNamed(root, "BIF") ? parseNumber(attributeOf(root, "VERSION").text) : std::nullopt;
    NetworkBuilder builder(source);
    setName(builder.network(), textOf(childNamed(network, "NAME")).text);
    readProperties(builder.network(), network);
    for (const pugi::xml_node variable : childrenNamed(network, "VARIABLE")) {
        readVariable(builder, variable);
    }
    for (const pugi::xml_node element : network.children()) {
        if (isNamed(element, "DEFINITION") || isNamed(element, "PROBABILITY")) {
            readTable(builder, element, version);
        }
    }
    return builder.finish();
}

} // namespace oddscope::formats
