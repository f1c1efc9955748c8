#include "core/formats/parsing/real_names.h"

#include "core/formats/encoding.h"
#include "core/formats/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <set>

namespace oddscope::formats {
namespace {

constexpr const char* realNameKey = "oddscope_name";
constexpr const char* realStatesKey = "oddscope_states";
constexpr const char* realTextKey = "oddscope_text"; ///< a variable's label, or the network's description

/// pgmpy and bnlearn look for these anywhere in a file, strings included.
bool startsSoughtWord(std::string_view text) {
    constexpr std::array words = {"variable", "probability", "node ", "potential "};
    return std::ranges::any_of(words, [&](const char* word) { return text.starts_with(word); });
}

bool startsCppComment(std::string_view text) {
    return text.starts_with("//") || text.starts_with("/*");
}

/// Spells a byte as ~ and two hexadecimal digits where a reader, or our own lists, would take it for something else.
std::string tildeEscaped(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (byte < ' ' || std::string_view("~\"\\;{}()%=:|").find(text[at]) != std::string_view::npos ||
            startsSoughtWord(text.substr(at)) || startsCppComment(text.substr(at))) {
            constexpr std::string_view digits = "0123456789ABCDEF";
            result += {'~', digits[byte / 16], digits[byte % 16]};
        } else {
            result += text[at];
        }
    }
    return result;
}

std::string tildeUnescaped(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = text.data() + at + 1;
        const bool escape =
            text[at] == '~' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        result += escape ? static_cast<char>(byte) : text[at];
        at += escape ? 2 : 0;
    }
    return validUtf8(result);
}

/// "written:real|written:real", of the names that differ.
void addRenamings(std::vector<Property>& properties, const char* key, const std::vector<std::string>& real,
                  const std::vector<std::string>& written) {
    std::string list;
    for (std::size_t index = 0; index < real.size(); ++index) {
        if (real[index] != written[index]) {
            list += (list.empty() ? "" : "|") + tildeEscaped(written[index]) + ':' + tildeEscaped(real[index]);
        }
    }
    if (!list.empty()) {
        properties.push_back({key, list});
    }
}

std::vector<std::string> afterRenamings(std::string_view list, std::vector<std::string> names) {
    std::map<std::string, std::string> real;
    while (!list.empty()) {
        const std::string_view pair = list.substr(0, list.find('|'));
        list.remove_prefix(std::min(pair.size() + 1, list.size()));
        if (const std::size_t colon = pair.find(':'); colon != std::string_view::npos) {
            real[tildeUnescaped(pair.substr(0, colon))] = tildeUnescaped(pair.substr(colon + 1));
        }
    }
    for (std::string& name : names) {
        if (const auto found = real.find(name); found != real.end()) {
            name = found->second;
        }
    }
    return names;
}

bool areUsableNames(const std::vector<std::string>& names) {
    const std::set<std::string_view> distinct(names.begin(), names.end());
    return distinct.size() == names.size() && !distinct.contains("");
}

void restoreOfNetwork(Network& network, const Property& property) {
    if (property.key == realNameKey) {
        network.name = afterRenamings(property.value, {network.name}).front();
    } else if (const std::string text = tildeUnescaped(property.value);
               property.key == realTextKey && harmlessText(text) == network.description) {
        network.description = text;
    }
}

} // namespace

std::string harmlessText(std::string_view text) {
    constexpr std::string_view harmful = "\"\\;{}";
    constexpr std::string_view standIns = "'/,()";
    std::string result(trimmed(text));
    for (char& letter : result) {
        const std::size_t kind = harmful.find(letter);
        letter = kind != std::string_view::npos ? standIns[kind] : isBlank(letter) ? ' ' : letter;
    }
    for (std::size_t at = 0; at < result.size(); ++at) {
        if (startsCppComment(std::string_view(result).substr(at))) {
            result[at + 1] = ' ';
        } else if (startsSoughtWord(std::string_view(result).substr(at))) {
            result[at] = static_cast<char>(result[at] - 'a' + 'A');
        }
    }
    return std::string(trimmed(result));
}

std::vector<Property> realNameProperties(const Variable& real, const Variable& written) {
    std::vector<Property> properties;
    addRenamings(properties, realNameKey, {real.name}, {written.name});
    addRenamings(properties, realStatesKey, real.states, written.states);
    if (written.label != real.label && !(real.label.empty() && written.label == real.name)) {
        properties.push_back({realTextKey, tildeEscaped(real.label)});
    }
    return properties;
}

std::vector<Property> realNameProperties(const Network& real, const Network& written) {
    std::vector<Property> properties;
    addRenamings(properties, realNameKey, {real.name}, {written.name});
    if (written.description != real.description) {
        properties.push_back({realTextKey, tildeEscaped(real.description)});
    }
    return properties;
}

void RealNames::note(int owner, const Property& property) {
    if (property.key == realNameKey || property.key == realStatesKey || property.key == realTextKey) {
        properties_.emplace_back(owner, property);
    }
}

void RealNames::noteAll(int owner, const std::function<std::optional<std::string>(const std::string&)>& valueOf) {
    for (const char* key : {realNameKey, realStatesKey, realTextKey}) {
        if (const std::optional<std::string> value = valueOf(key)) {
            note(owner, {key, *value});
        }
    }
}

void RealNames::restore(Network& network) const {
    if (properties_.empty()) {
        return;
    }
    std::vector<std::string> names(network.size());
    std::ranges::transform(network.variables, names.begin(), &Variable::name);
    std::vector<bool> statesDone(network.size()); // once each, so that reading stays linear
    for (const auto& [owner, property] : properties_) {
        if (owner == ofNetwork) {
            restoreOfNetwork(network, property);
        } else if (property.key == realNameKey) {
            names[owner] = afterRenamings(property.value, {network[owner].name}).front();
        } else if (property.key == realStatesKey && !statesDone[owner]) {
            statesDone[owner] = true;
            if (auto states = afterRenamings(property.value, network[owner].states); areUsableNames(states)) {
                network[owner].states = std::move(states);
            }
        }
    }
    if (areUsableNames(names)) {
        for (int variable = 0; variable < network.size(); ++variable) {
            network[variable].name = names[variable];
            setLabel(network[variable], std::string(network[variable].label));
        }
    }
    for (const auto& [owner, property] : properties_) {
        if (owner != ofNetwork && property.key == realTextKey) {
            Variable& variable = network[owner];
            const std::string label = tildeUnescaped(property.value);
            if (variable.label.empty() || variable.label == harmlessText(label.empty() ? variable.name : label)) {
                variable.label = label;
            }
        }
    }
}

} // namespace oddscope::formats
