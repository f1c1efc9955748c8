#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/lexer.h"
#include "core/formats/parsing/network_builder.h"
#include "core/formats/readers/readers.h"
#include "core/formats/size_limits.h"
#include "core/formats/text.h"

#include <algorithm>

namespace oddscope::formats {
namespace {

constexpr Syntax uaiSyntax("", "#");

void readHeader(Lexer& lexer) {
    const Offset at = lexer.offset();
    if (lexer.acceptWord("MARKOV")) {
        lexer.source().fail(at, message("This is a Markov network. Oddscope reads Bayesian networks only."));
    }
    if (const std::string kind = lowerCase(lexer.peekWord()); kind == "sparsebayes" || kind.ends_with("credal")) {
        lexer.source().fail(at, message("This UAI file is of the kind %1. Oddscope reads the kind BAYES only.",
                                        excerpt(lexer.peekWord())));
    }
    lexer.expectWord("BAYES");
}

/// A few digits can announce millions of numbers, so see that they can follow before making room for them.
void requireTextFor(const Lexer& lexer, std::size_t numbers, Offset at) {
    if (numbers > lexer.source().text().size() - lexer.offset()) {
        lexer.source().fail(at, message("The file is too short for the tables that this number calls for."));
    }
}

void readVariables(Lexer& lexer, NetworkBuilder& builder) {
    const std::size_t count = lexer.count();
    std::size_t stateTotal = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const Offset at = lexer.offset();
        const std::size_t states = lexer.count();
        builder.requireRoom(states, at);
        stateTotal += states;
        requireTextFor(lexer, stateTotal, at);
        builder.declare({numberedVariable(index), at}, numberedStates(states));
    }
}

struct Function {
    int child;
    std::size_t size;
};

std::vector<Function> readScopes(Lexer& lexer, NetworkBuilder& builder) {
    std::vector<Function> functions;
    std::vector<bool> hasTable(builder.network().size());
    for (std::size_t left = lexer.count(); left > 0; --left) {
        const Offset at = lexer.offset();
        const std::size_t size = lexer.count();
        if (size == 0 || size > limits::parents + 1) {
            lexer.source().fail(at, message("A table must have between 1 and %1 variables.", limits::parents + 1));
        }
        std::vector<Name> scope(size);
        for (Name& name : scope) {
            name.at = lexer.offset();
            name.text = numberedVariable(lexer.count());
        }
        const int child = builder.variable(scope.back());
        if (hasTable[child]) {
            lexer.source().fail(at, message("Several tables end in the variable %1. In a Bayesian network each table "
                                            "lists the parents first and its own variable last.",
                                            scope.back().text));
        }
        hasTable[child] = true;
        scope.pop_back();
        functions.push_back({child, builder.setParents(child, scope, at)});
    }
    return functions;
}

void readTable(Lexer& lexer, NetworkBuilder& builder, Function function, bool firstParentFastest) {
    const Offset at = lexer.offset();
    builder.requireCount(function.child, lexer.count(), function.size, at);
    requireTextFor(lexer, function.size, at);
    const Variable& child = builder[function.child];
    const std::size_t width = child.states.size();
    std::vector<double> table(function.size);
    std::vector<Offset> rowOffsets(function.size / width);
    for (std::size_t index = 0; index < rowOffsets.size(); ++index) {
        const std::size_t row = firstParentFastest ? standardRow(builder.network(), child, index) : index;
        rowOffsets[row] = lexer.offset();
        std::generate_n(&table[row * width], width, [&] { return lexer.number(); });
    }
    builder.setTable(function.child, std::move(table), at, rowOffsets);
}

} // namespace

Project readUai(Source& source, bool firstParentFastest) {
    Lexer lexer(source, uaiSyntax);
    NetworkBuilder builder(source);
    readHeader(lexer);
    readVariables(lexer, builder);
    for (const Function function : readScopes(lexer, builder)) {
        readTable(lexer, builder, function, firstParentFastest);
    }
    if (!lexer.atEnd()) {
        source.warn(lexer.offset(), message("The text after the last table was ignored."));
    }
    return builder.finish();
}

} // namespace oddscope::formats
