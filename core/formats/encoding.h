#pragma once

#include "core/base/message.h"

#include <memory>
#include <optional>

namespace oddscope {

/// Turns the bytes of a text file into valid UTF-8, piece by piece, through ICU. A byte-order mark decides the encoding
/// and is dropped. Without one the text is in the named encoding. Without a name too it is UTF-8, or UTF-16 if half of
/// its first character is zero, and any byte that is not part of UTF-8 is taken as Windows-1252.
class TextDecoder {
public:
    /// `encoding` is a name such as "GBK", or empty. Throws InputError for one that is not known.
    explicit TextDecoder(const std::string& encoding = {});
    ~TextDecoder();
    TextDecoder(TextDecoder&&) noexcept;

    /// Appends to `text`. A piece may end in the middle of a character.
    void decode(std::string_view piece, std::string& text);
    /// Appends what was held back at the end of the last piece.
    void finish(std::string& text);
    /// Whether any byte so far was taken as Windows-1252, which is a guess.
    bool guessed() const;
    /// Set once a byte did not fit the named encoding, and was read as U+FFFD.
    std::optional<Message> misfit() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// `text` with each byte that is not part of UTF-8 taken as Windows-1252.
std::string validUtf8(std::string_view text);

/// Whether the byte continues a UTF-8 character.
inline bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

} // namespace oddscope
