#include "core/formats/export/quoting.h"

namespace oddscope {

std::string jsonLiteral(std::string_view text) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string literal = "\"";
    for (const unsigned char byte : text) {
        if (byte < 0x20) {
            literal += {'\\', 'u', '0', '0', hexDigits[byte / 16], hexDigits[byte % 16]};
            continue;
        }
        if (byte == '"' || byte == '\\') {
            literal += '\\';
        }
        literal += static_cast<char>(byte);
    }
    return literal + '"';
}

std::string cLiteral(std::string_view text) {
    const auto digit = [](int value) { return static_cast<char>('0' + value % 8); };
    std::string literal = "\"";
    for (const unsigned char byte : text) {
        if (byte < 0x20 || byte >= 0x7f) {
            // Octal, since a hexadecimal escape would swallow the digits that follow it.
            literal += {'\\', digit(byte / 64), digit(byte / 8), digit(byte)};
            continue;
        }
        if (byte == '"' || byte == '\\' || byte == '?') { // two question marks may start a trigraph
            literal += '\\';
        }
        literal += static_cast<char>(byte);
    }
    return literal + '"';
}

std::string dotLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const unsigned char byte : text) {
        if (byte == '&') { // Graphviz reads entities even in plain labels
            literal += "&amp;";
            continue;
        }
        if (byte == '"' || byte == '\\') {
            literal += '\\';
        }
        literal += byte < 0x20 ? ' ' : static_cast<char>(byte);
    }
    return literal + '"';
}

std::string literalList(const std::vector<std::string>& texts, std::string (*literal)(std::string_view)) {
    std::string list;
    for (const std::string& text : texts) {
        list += (list.empty() ? "" : ", ") + literal(text);
    }
    return list;
}

} // namespace oddscope
