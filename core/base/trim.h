#pragma once

#include <string_view>

namespace oddscope {

/// Control characters count as blanks, whatever the locale.
inline bool isBlank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

/// Without the blanks, and any letters of `padding`, at both ends.
inline std::string_view trimmed(std::string_view text, std::string_view padding = {}) {
    const auto pads = [&](char letter) { return isBlank(letter) || padding.find(letter) != std::string_view::npos; };
    while (!text.empty() && pads(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && pads(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

} // namespace oddscope
