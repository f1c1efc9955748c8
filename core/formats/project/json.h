#pragma once

#include "core/formats/parsing/source.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <optional>

namespace oddscope::formats {

/// A value in a parsed JSON file. Asking it for something it is not fails with its path, such as "variables[2].name".
class JsonValue {
public:
    /// The root of the source's text.
    static JsonValue parse(const Source& source);

    /// Nothing for a key that is missing or null.
    std::optional<JsonValue> find(const std::string& key) const;
    JsonValue at(const std::string& key) const;
    std::vector<std::string> keys() const;
    std::vector<JsonValue> items() const;
    /// The items of the list under `key`; none if it is missing.
    std::vector<JsonValue> itemsOf(const std::string& key) const;

    std::string text() const;
    /// The text under `key`; empty if it is missing.
    std::string textOf(const std::string& key) const;
    double number() const;
    bool flag() const;
    std::vector<double> numbers() const;
    /// A list of lists of `width` numbers each, joined.
    std::vector<double> rows(std::size_t width) const;

    /// Names this value's path as the place of an error.
    [[noreturn]] void fail(const Message& cause) const;

private:
    JsonValue(const Source& source, std::shared_ptr<const nlohmann::json> value, std::string path);
    JsonValue inner(const nlohmann::json& value, std::string path) const;
    JsonValue item(std::size_t index) const;
    void requireList() const;
    void requireObject() const;

    const Source* source_;
    std::shared_ptr<const nlohmann::json> value_; ///< shares the ownership of the root
    std::string path_;
};

} // namespace oddscope::formats
