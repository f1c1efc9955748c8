#include "core/formats/parsing/source.h"

#include "core/formats/encoding.h"
#include "core/formats/size_limits.h"
#include "core/formats/text.h"

#include <algorithm>

namespace oddscope::formats {

void Source::fail(Offset at, const Message& cause) const {
    throw FileError(place(at), cause);
}

void Source::warn(Offset at, Message cause) {
    constexpr int mostOfAKind = 10;
    const auto alike = [&](const Warning& warning) { return warning.cause.pattern == cause.pattern; };
    const auto count = std::ranges::count_if(warnings_, alike);
    if (count < mostOfAKind) {
        warnings_.push_back({place(at), std::move(cause)});
    } else if (count == mostOfAKind && alike(warnings_.back())) {
        warnings_.push_back(
            {place(at), message("More warnings like the last one follow from here and are not listed.")});
    }
}

void Source::requireDepth(std::size_t depth, Offset at) const {
    if (depth > limits::nesting) {
        fail(at, message("The file is nested more deeply than the limit of %1 levels.", limits::nesting));
    }
}

double Source::number(std::string_view word, Offset at) const {
    const std::optional<double> value = parseNumber(word);
    if (!value) {
        fail(at, message("Expected a number but found \"%1\".", excerpt(word)));
    }
    return *value;
}

Place Source::place(Offset at) const {
    if (at == nowhere) {
        return {fileName_};
    }
    Place result = {fileName_, 1, 1};
    char previous = '\0';
    for (const char letter : text_.substr(0, at)) {
        if (letter == '\n' || letter == '\r') {
            result.line += letter == '\n' && previous == '\r' ? 0 : 1;
            result.column = 1;
        } else if (!continuesCharacter(letter)) {
            ++result.column;
        }
        previous = letter;
    }
    return result;
}

} // namespace oddscope::formats
