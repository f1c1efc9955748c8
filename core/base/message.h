#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace oddscope {

/// Words for people, kept as an English pattern plus arguments so that the window can translate them.
struct Message {
    std::string pattern; ///< with %1 to %9 where the arguments go
    std::vector<std::string> arguments;

    /// The English text.
    std::string text() const { return text(pattern); }
    /// `translatedPattern` with the arguments filled in. A "%1" inside an argument stays as it is.
    std::string text(std::string_view translatedPattern) const;

    bool operator==(const Message&) const = default;
};

/// The shortest text that reads back as the same number, whatever the locale.
std::string formatNumber(double value);

/// The names joined by ", ", cut short with "…" after `most` of them.
std::string joinNames(const std::vector<std::string>& names, std::size_t most = 30);

namespace detail {
inline std::string toArgument(std::string_view text) {
    return std::string(text);
}
inline std::string toArgument(double value) {
    return formatNumber(value);
}
std::string toArgument(std::integral auto value) {
    return std::to_string(value);
}
} // namespace detail

/// `pattern` must be a string literal: the translation tools find it by this function's name.
template <typename... Arguments>
Message message(const char* pattern, const Arguments&... arguments) {
    return {pattern, {detail::toArgument(arguments)...}};
}

} // namespace oddscope
