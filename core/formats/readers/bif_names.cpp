#include "core/formats/readers/bif_names.h"

#include "core/formats/parsing/conventions.h"
#include "core/formats/size_limits.h"

#include <algorithm>

namespace oddscope::formats {
namespace {

struct Splitting {
    bool atBlanks;       ///< blanks separate names, as commas do
    bool withinBrackets; ///< separators count inside brackets too
};

/// Steps over a word or a delimiter, and returns where it ends.
Offset stepOver(Lexer& lexer) {
    const Offset end = lexer.offset() + std::max<std::size_t>(lexer.peekWord().size(), 1);
    lexer.skipToken();
    return end;
}

std::string readBareState(Lexer& lexer, Splitting splitting) {
    const std::string_view text = lexer.source().text();
    const Offset start = lexer.offset();
    Offset end = start;
    int depth = 0;
    do {
        const char symbol = lexer.peek();
        end = stepOver(lexer);
        const bool closesLikeIso = symbol == '[' && depth > 0 && (lexer.peek() == ',' || lexer.peek() == '}'); // [0, 1[
        if (symbol == ')' || symbol == ']' || closesLikeIso) {
            depth = std::max(depth - 1, 0);
        } else if ((symbol == '(' || symbol == '[') && !splitting.withinBrackets) {
            ++depth;
        }
    } while (lexer.peek() != '}' && lexer.peek() != '"' &&
             (depth > 0 || (lexer.peek() != ',' && (!splitting.atBlanks || lexer.offset() == end))));
    return std::string(text.substr(start, end - start));
}

std::vector<std::string> splitStates(Lexer& lexer, Splitting splitting) {
    std::vector<std::string> states;
    while (lexer.peek() != '}' && states.size() <= limits::states) {
        if (!lexer.accept(',')) {
            states.push_back(lexer.peek() == '"' ? lexer.name().text : readBareState(lexer, splitting));
        }
    }
    return states;
}

std::vector<std::string> readStateList(Lexer& lexer, std::size_t count) {
    constexpr Splitting usual = {true, false};
    for (const Splitting splitting : {usual, {false, false}, {true, true}, {false, true}}) {
        Lexer trial = lexer;
        std::vector<std::string> states = splitStates(trial, splitting);
        if (states.size() == count) {
            lexer = trial;
            return states;
        }
    }
    return splitStates(lexer, usual);
}

} // namespace

Name readBlockName(Lexer& lexer) {
    if (lexer.peek() == '"') {
        return lexer.name();
    }
    const Offset start = lexer.offset();
    Offset end = start;
    while (lexer.peek() != '{') {
        const std::string_view gap = lexer.source().text().substr(end, lexer.offset() - end);
        if (gap.find_first_of("\r\n") != std::string_view::npos || lexer.peek() == '"') {
            lexer.unexpected("{");
        }
        end = stepOver(lexer);
    }
    return {std::string(lexer.source().text().substr(start, end - start)), start};
}

std::vector<std::string> readDiscreteType(Lexer& lexer, const NetworkBuilder& builder, const Name& variable) {
    if (lexer.acceptWord("continuous")) {
        lexer.source().fail(variable.at, continuousNetwork(variable.text));
    }
    lexer.expectWord("discrete");
    lexer.expect('[');
    const Offset at = lexer.offset();
    const std::size_t count = lexer.count();
    builder.requireRoom(count, at);
    lexer.expect(']');
    if (lexer.peek() == ';' || lexer.peek() == '}') {
        return numberedStates(count);
    }
    lexer.accept('=');
    lexer.expect('{');
    std::vector<std::string> states = readStateList(lexer, count);
    if (states.size() != count) {
        lexer.source().fail(at, message("The number of states of \"%1\" is given as %2, but its list has %3.",
                                        variable.text, count, states.size()));
    }
    lexer.expect('}');
    return states;
}

Name readVariableName(Lexer& lexer, const NetworkBuilder& builder) {
    return readKnownName(lexer, builder.longestName(),
                         [&](std::string_view name) { return builder.findVariable(std::string(name)); });
}

KeyedTable readTableHead(Lexer& lexer, NetworkBuilder& builder) {
    const Offset at = lexer.offset();
    lexer.expect('(');
    const int child = builder.variable(readVariableName(lexer, builder));
    lexer.accept('|');
    std::vector<Name> parents;
    while (parents.size() <= limits::parents && !lexer.accept(')')) {
        if (!lexer.accept(',')) {
            parents.push_back(readVariableName(lexer, builder));
        }
    }
    KeyedTable table(builder, child, parents, at);
    lexer.expect('{');
    return table;
}

} // namespace oddscope::formats
