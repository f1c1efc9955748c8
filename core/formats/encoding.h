#pragma once

#include <string>
#include <string_view>

namespace oddscope {

/// Turns the bytes of a text file into valid UTF-8, piece by piece. It drops a byte-order mark, recognises UTF-16 with
/// or without one and UTF-32 with one, and takes any byte that is not part of UTF-8 as Windows-1252.
class TextDecoder {
public:
    /// Appends to `text`. A piece may end in the middle of a character.
    void decode(std::string_view piece, std::string& text);
    /// Appends what was held back at the end of the last piece.
    void finish(std::string& text);
    /// Whether any byte was taken as Windows-1252, which is a guess.
    bool guessed() const { return guessed_; }

private:
    void drain(std::string& text, bool atEnd);
    std::size_t recognise(std::string_view head);
    std::size_t decodeUnits(std::string_view bytes, std::string& text, bool atEnd) const;

    std::string pending_;
    std::size_t unitSize_ = 0; ///< 0 until the encoding is known
    bool bigEndian_ = false;
    bool guessed_ = false;
};

/// `text` with each byte that is not part of UTF-8 taken as Windows-1252.
std::string validUtf8(std::string_view text);

/// Whether the byte continues a UTF-8 character.
inline bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

} // namespace oddscope
