#include "core/formats/parsing/attributes.h"

#include "core/formats/size_limits.h"

#include <cmath>
#include <functional>

namespace oddscope::formats {

void Attributes::read(const std::string& key, Lexer& lexer) {
    const Lexer start = lexer;
    std::size_t braces = 0;
    std::size_t parentheses = 0; // hand-edited tables leave these unbalanced, so they never decide where a value ends
    for (char next = lexer.peek(); braces > 0 || (next != ';' && next != '}'); next = lexer.peek()) {
        if (next == '=' && braces + parentheses == 0) {
            lexer.source().fail(start.offset(), message("The value of \"%1\" does not end with a semicolon.", key));
        }
        braces += next == '{' ? 1 : 0;
        braces -= next == '}' ? 1 : 0;
        parentheses += next == '(' ? 1 : 0;
        parentheses -= next == ')' && parentheses > 0 ? 1 : 0;
        lexer.source().requireDepth(braces + parentheses, lexer.offset());
        lexer.skipToken();
    }
    values_.insert_or_assign(key, Value{start, lexer.offset()});
    lexer.accept(';');
}

std::size_t Attributes::size() const {
    std::size_t bytes = 0;
    for (const auto& [key, value] : values_) {
        bytes += key.size() + sizeof(value) + value.end - value.start.offset();
    }
    return bytes;
}

Offset Attributes::offset(std::string_view key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? nowhere : found->second.start.offset();
}

std::string_view Attributes::raw(std::string_view key) const {
    const auto found = values_.find(key);
    if (found == values_.end()) {
        return {};
    }
    const auto& [start, end] = found->second;
    return start.source().text().substr(start.offset(), end - start.offset());
}

template <typename Item, typename Read>
std::vector<Item> Attributes::list(std::string_view key, Read readItem, std::size_t most) const {
    std::vector<Item> items;
    const auto found = values_.find(key);
    if (found == values_.end()) {
        return items;
    }
    for (Lexer lexer = found->second.start; lexer.offset() < found->second.end;) {
        if (lexer.accept('(') || lexer.accept(')') || lexer.accept(',')) {
            continue;
        }
        if (items.size() == most) {
            lexer.source().fail(lexer.offset(), message("This list is longer than the limit of %1 items.", most));
        }
        items.push_back(std::invoke(readItem, lexer));
    }
    return items;
}

std::vector<Name> Attributes::names(std::string_view key) const {
    return list<Name>(key, &Lexer::name, limits::states);
}

std::vector<double> Attributes::numbers(std::string_view key) const {
    return list<double>(key, &Lexer::number, limits::tableEntries);
}

std::vector<std::string> Attributes::namesInPlace(std::string_view key) const {
    std::vector<std::string> items;
    const auto found = values_.find(key);
    if (found == values_.end()) {
        return items;
    }
    bool filled = false;
    for (Lexer lexer = found->second.start; lexer.offset() < found->second.end && items.size() <= limits::states;) {
        if (lexer.accept(',')) {
            items.resize(items.size() + (filled ? 0 : 1));
            filled = false;
        } else if (!lexer.accept('(') && !lexer.accept(')')) {
            items.push_back(lexer.name().text);
            filled = true;
        }
    }
    return items;
}

std::vector<double> Attributes::numbersOrImpossible(std::string_view key) const {
    const auto readItem = [](Lexer& lexer) { return lexer.acceptWord("@imposs") ? std::nan("") : lexer.number(); };
    return list<double>(key, readItem, limits::tableEntries);
}

std::string Attributes::text(std::string_view key) const {
    const std::vector<Name> all = names(key);
    return all.empty() ? std::string() : all.front().text;
}

void forEachEntry(Lexer& lexer, std::size_t depth, const std::function<void()>& readEntry) {
    lexer.source().requireDepth(depth, lexer.offset());
    lexer.expect('{');
    while (!lexer.accept('}')) {
        if (!lexer.accept(';')) {
            readEntry();
        }
    }
}

void warnOfTrailingText(Source& source, Lexer lexer) {
    lexer.accept(';');
    if (!lexer.atEnd()) {
        source.warn(lexer.offset(), message("The text after the end of the network was ignored."));
    }
}

} // namespace oddscope::formats
