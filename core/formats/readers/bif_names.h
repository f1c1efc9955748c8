#pragma once

#include "core/formats/parsing/lexer.h"

namespace oddscope::formats {

/// Most tools write the names in BIF and its kin without quotes whatever they hold, such as `very low` or `(0.5, 1.5]`.

/// Reads a quoted name, or else everything up to the next "{".
Name readBlockName(Lexer& lexer);

/// Reads a list of states up to its "}", split in whichever way gives `count` names. If none does, in the usual way.
std::vector<std::string> readStateList(Lexer& lexer, std::size_t count);

/// Reads a quoted name, or else the longest text of at most `longest` bytes that `isKnown`, or else one word.
template <typename Predicate>
Name readKnownName(Lexer& lexer, std::size_t longest, Predicate isKnown) {
    constexpr std::size_t longestTried = 200; // keeps reading linear
    const Offset start = lexer.offset();
    std::string_view text = lexer.source().text().substr(start, longest < longestTried ? longest : longestTried);
    for (; !text.empty() && text.front() != '"'; text.remove_suffix(1)) {
        if (lexer.endsWord(start + text.size()) && isKnown(text)) {
            lexer.moveTo(start + text.size());
            return {std::string(text), start};
        }
    }
    return lexer.name();
}

} // namespace oddscope::formats
