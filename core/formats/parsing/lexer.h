#pragma once

#include "core/formats/parsing/source.h"

#include <array>

namespace oddscope::formats {

/// Text pasted from a web page is often indented with these.
inline constexpr std::string_view noBreakSpace = "\xC2\xA0";

/// How a text format splits into words. A word is whatever lies between blanks, delimiters and comments.
class Syntax {
public:
    /// `commentMarks` holds '%' or '#' for comments to the end of the line, and '/' for the comments of C++.
    constexpr Syntax(std::string_view delimiters, std::string_view commentMarks) {
        for (unsigned char blank = 0; blank <= ' '; ++blank) {
            kinds_[blank] = Kind::Blank;
        }
        for (const unsigned char delimiter : delimiters) {
            kinds_[delimiter] = Kind::Delimiter;
        }
        for (const unsigned char mark : commentMarks) {
            kinds_[mark] = Kind::CommentMark;
        }
    }

    enum class Kind : char { Letter, Blank, Delimiter, CommentMark };
    Kind kind(char letter) const { return kinds_[static_cast<unsigned char>(letter)]; }

private:
    std::array<Kind, 256> kinds_ = {};
};

/// A cursor that always rests on a token or at the end of the text. It is cheap to copy, to come back to a place.
class Lexer {
public:
    Lexer(const Source& source, const Syntax& syntax, Offset start = 0);

    const Source& source() const { return *source_; }
    Offset offset() const { return at_; }
    /// Goes on from `at`, past any blanks and comments there.
    void moveTo(Offset at);
    bool atEnd() const { return at_ == text_.size(); }
    /// '\0' at the end.
    char peek() const { return atEnd() ? '\0' : text_[at_]; }
    /// Empty at a delimiter or at the end.
    std::string_view peekWord() const;
    /// Whether a word that runs up to `at` would end there.
    bool endsWord(Offset at) const;
    /// Just after the closing quotation mark of the string that starts here.
    Offset endOfString() const;

    bool accept(char symbol);
    void expect(char symbol);
    /// Ignores letter case.
    bool acceptWord(std::string_view keyword);
    void expectWord(std::string_view keyword);

    /// A word, or a string in double quotes with backslash escapes.
    Name name();
    double number();
    /// A whole number that is not negative.
    std::size_t count();
    /// Steps over one string, word or delimiter.
    void skipToken();
    /// Steps to the first of `symbols` that is outside strings and comments; fails if there is none.
    void skipTo(std::string_view symbols);

    /// Fails here, saying that `expected`, a keyword or a symbol, is missing.
    [[noreturn]] void unexpected(std::string_view expected) const;

private:
    bool startsComment(Offset at) const;
    Offset endOfComment(Offset at) const;
    std::string_view nextToken() const;

    const Source* source_;
    const Syntax* syntax_;
    std::string_view text_;
    Offset at_ = 0;
};

} // namespace oddscope::formats
