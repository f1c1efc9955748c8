#include "core/formats/encoding.h"

#include <array>

namespace oddscope {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t longestCharacter = 4;
constexpr char32_t replacementCharacter = 0xFFFD;

char32_t fromWindows1252(unsigned char byte) {
    static constexpr std::array<char16_t, 32> from0x80 = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    return byte < 0xA0 ? from0x80[byte - 0x80U] : byte;
}

bool isCharacter(char32_t code) {
    return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

unsigned utf8Length(char32_t code) {
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

void appendUtf8(char32_t code, std::string& text) {
    const unsigned length = utf8Length(code);
    const unsigned lead = length == 1 ? 0 : 0xF00U >> length;
    text += static_cast<char>(lead | (code >> (6 * (length - 1))));
    for (unsigned left = length - 1; left > 0; --left) {
        text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
    }
}

/// The length of the UTF-8 character of two or more bytes that `bytes` starts with; 0 if there is none.
std::size_t sequenceLength(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    const unsigned length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead >= 0xF8 || bytes.size() < length) {
        return 0;
    }
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : bytes.substr(1, length - 1)) {
        if (!continuesCharacter(byte)) {
            return 0;
        }
        code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    return isCharacter(code) && utf8Length(code) == length ? length : 0;
}

std::size_t validPrefix(std::string_view bytes) {
    std::size_t at = 0;
    while (at < bytes.size()) {
        if (static_cast<unsigned char>(bytes[at]) < 0x80) {
            ++at;
        } else if (const std::size_t length = sequenceLength(bytes.substr(at))) {
            at += length;
        } else {
            break;
        }
    }
    return at;
}

/// Returns how many bytes were used.
std::size_t decodeBytes(std::string_view bytes, std::string& text, bool atEnd, bool& guessed) {
    std::size_t at = 0;
    while (true) {
        const std::size_t valid = validPrefix(bytes.substr(at));
        text += bytes.substr(at, valid);
        at += valid;
        if (bytes.size() - at < (atEnd ? 1 : longestCharacter)) {
            return at;
        }
        appendUtf8(fromWindows1252(static_cast<unsigned char>(bytes[at++])), text);
        guessed = true;
    }
}

} // namespace

std::string validUtf8(std::string_view text) {
    std::string result;
    bool guessed = false;
    decodeBytes(text, result, true, guessed);
    return result;
}

void TextDecoder::decode(std::string_view piece, std::string& text) {
    constexpr std::size_t slice = 1U << 16U; // keeps the copy in `pending_` small
    for (std::size_t at = 0; at < piece.size(); at += slice) {
        pending_ += piece.substr(at, slice);
        drain(text, false);
    }
}

void TextDecoder::finish(std::string& text) {
    drain(text, true);
}

void TextDecoder::drain(std::string& text, bool atEnd) {
    if (unitSize_ == 0) {
        if (pending_.size() < longestCharacter && !atEnd) {
            return;
        }
        pending_.erase(0, recognise(pending_));
    }
    pending_.erase(0,
                   unitSize_ == 1 ? decodeBytes(pending_, text, atEnd, guessed_) : decodeUnits(pending_, text, atEnd));
}

/// Returns the length of the byte-order mark.
std::size_t TextDecoder::recognise(std::string_view head) {
    struct Mark {
        std::string_view bytes;
        std::size_t unitSize;
        bool bigEndian;
    };
    for (const Mark& mark : {Mark{"\xEF\xBB\xBF", 1, false}, Mark{"\xFF\xFE\0\0"sv, 4, false},
                             Mark{"\0\0\xFE\xFF"sv, 4, true}, Mark{"\xFF\xFE", 2, false}, Mark{"\xFE\xFF", 2, true}}) {
        if (head.starts_with(mark.bytes)) {
            unitSize_ = mark.unitSize;
            bigEndian_ = mark.bigEndian;
            return mark.bytes.size();
        }
    }
    // Without a mark, UTF-16 shows by the zero half of a first character from ASCII.
    const bool wide = head.size() >= 2 && (head[0] == '\0') != (head[1] == '\0');
    unitSize_ = wide ? 2 : 1;
    bigEndian_ = wide && head[0] == '\0';
    return 0;
}

std::size_t TextDecoder::decodeUnits(std::string_view bytes, std::string& text, bool atEnd) const {
    const auto unitAt = [&](std::size_t at) {
        char32_t unit = 0;
        for (std::size_t byte = 0; byte < unitSize_; ++byte) {
            unit = (unit << 8U) | static_cast<unsigned char>(bytes[at + (bigEndian_ ? byte : unitSize_ - 1 - byte)]);
        }
        return unit;
    };
    std::size_t at = 0;
    while (bytes.size() - at >= (atEnd ? unitSize_ : longestCharacter)) {
        char32_t code = unitAt(at);
        at += unitSize_;
        const bool pair = code >> 10U == 0x36 && bytes.size() - at >= unitSize_ && unitAt(at) >> 10U == 0x37;
        if (pair) {
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unitAt(at) & 0x3FFU);
            at += unitSize_;
        }
        appendUtf8(isCharacter(code) ? code : replacementCharacter, text);
    }
    return at;
}

} // namespace oddscope
