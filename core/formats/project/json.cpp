#include "core/formats/project/json.h"

#include "core/formats/size_limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>

namespace oddscope::formats {
namespace {

using Json = nlohmann::json;

void requireLimits(const Source& source) {
    const std::string_view text = source.text();
    std::size_t depth = 0;
    std::size_t values = 0;
    bool inString = false;
    for (Offset at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            inString = !inString;
        } else if (inString) {
            at += letter == '\\' ? 1 : 0;
        } else if (letter == '[' || letter == '{') {
            source.requireDepth(++depth, at);
            ++values;
        } else if ((letter == ']' || letter == '}') && depth > 0) {
            --depth;
        } else if (letter == ',' && ++values > limits::jsonValues) {
            source.fail(at, message("The file holds more than the limit of %1 values.", limits::jsonValues));
        }
    }
}

} // namespace

JsonValue::JsonValue(const Source& source, std::shared_ptr<const Json> value, std::string path)
    : source_(&source), value_(std::move(value)), path_(std::move(path)) {}

JsonValue JsonValue::parse(const Source& source) {
    requireLimits(source);
    const std::string_view text = source.text();
    try {
        return {source, std::make_shared<const Json>(Json::parse(text)), ""};
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size()) {
            source.fail(text.size(), message("The file ends too early; it may have been cut short."));
        }
        source.fail(error.byte - 1, message("The file is not valid JSON here. Look for a missing or extra comma, a "
                                            "comment, or text without quotation marks."));
    } catch (const Json::out_of_range&) {
        source.fail(nowhere, message("The file holds a number that is too large."));
    }
}

JsonValue JsonValue::inner(const Json& value, std::string path) const {
    return {*source_, std::shared_ptr<const Json>(value_, &value), std::move(path)};
}

JsonValue JsonValue::item(std::size_t index) const {
    return inner((*value_)[index], path_ + '[' + std::to_string(index) + ']');
}

void JsonValue::fail(const Message& cause) const {
    throw FileError({source_->fileName() + (path_.empty() ? "" : ": " + path_)}, cause);
}

void JsonValue::requireList() const {
    if (!value_->is_array()) {
        fail(message("Expected a list in square brackets."));
    }
}

void JsonValue::requireObject() const {
    if (!value_->is_object()) {
        fail(message("Expected an object in braces."));
    }
}

std::optional<JsonValue> JsonValue::find(const std::string& key) const {
    requireObject();
    const auto found = value_->find(key);
    if (found == value_->end() || found->is_null()) {
        return std::nullopt;
    }
    return inner(*found, path_.empty() ? key : path_ + '.' + key);
}

JsonValue JsonValue::at(const std::string& key) const {
    std::optional<JsonValue> found = find(key);
    if (!found) {
        fail(message("The key \"%1\" is missing.", key));
    }
    return *std::move(found);
}

std::vector<std::string> JsonValue::keys() const {
    requireObject();
    std::vector<std::string> result;
    for (auto member = value_->begin(); member != value_->end(); ++member) {
        result.push_back(member.key());
    }
    return result;
}

std::vector<JsonValue> JsonValue::items() const {
    requireList();
    if (value_->size() > limits::states) {
        fail(message("This list is longer than the limit of %1 items.", limits::states));
    }
    std::vector<JsonValue> result;
    for (std::size_t index = 0; index < value_->size(); ++index) {
        result.push_back(item(index));
    }
    return result;
}

std::vector<JsonValue> JsonValue::itemsOf(const std::string& key) const {
    const std::optional<JsonValue> list = find(key);
    return list ? list->items() : std::vector<JsonValue>();
}

std::string JsonValue::text() const {
    if (!value_->is_string()) {
        fail(message("Expected text in quotation marks."));
    }
    return value_->get<std::string>();
}

std::string JsonValue::textOf(const std::string& key) const {
    const std::optional<JsonValue> value = find(key);
    return value ? value->text() : std::string();
}

double JsonValue::number() const {
    if (!value_->is_number()) {
        fail(message("Expected a number."));
    }
    return value_->get<double>();
}

bool JsonValue::flag() const {
    if (!value_->is_boolean()) {
        fail(message("Expected \"true\" or \"false\"."));
    }
    return value_->get<bool>();
}

std::vector<double> JsonValue::numbers() const {
    std::vector<double> result;
    for (const JsonValue& entry : items()) {
        result.push_back(entry.number());
    }
    return result;
}

std::vector<double> JsonValue::rows(std::size_t width) const {
    requireList();
    std::vector<double> result;
    for (std::size_t index = 0; index < value_->size(); ++index) {
        const Json& row = (*value_)[index];
        if (!row.is_array() || row.size() != width ||
            !std::all_of(row.begin(), row.end(), std::mem_fn(&Json::is_number))) {
            item(index).fail(message("Expected a list with a number for each state (%1).", width));
        }
        for (const Json& entry : row) {
            result.push_back(entry.get<double>());
        }
    }
    return result;
}

} // namespace oddscope::formats
