#pragma once

#include "core/formats/parsing/keyed_table.h"
#include "core/formats/parsing/lexer.h"

namespace oddscope::formats {

/// Most tools write the names in BIF and its kin without quotes whatever they hold, such as `very low` or `(0.5, 1.5]`.

/// Reads a quoted name, or else everything up to the next "{".
Name readBlockName(Lexer& lexer);

/// Reads `discrete [ 2 ] { no, yes }`. The list is split in whichever way gives that many names. States without a list
/// are numbered.
std::vector<std::string> readDiscreteType(Lexer& lexer, const NetworkBuilder& builder, const Name& variable);

/// Reads the name of a variable that has been declared.
Name readVariableName(Lexer& lexer, const NetworkBuilder& builder);

/// Reads `( child | parent, parent ) {`.
KeyedTable readTableHead(Lexer& lexer, NetworkBuilder& builder);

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
