#include "core/formats/parsing/lexer.h"

#include "core/formats/text.h"

#include <algorithm>
#include <charconv>

namespace oddscope::formats {
namespace {

constexpr std::string_view escapeLetters = "\"\\nrt";
constexpr std::string_view escapedCharacters = "\"\\\n\r\t";

bool startsNoBreakSpace(std::string_view text, Offset at) {
    return text[at] == noBreakSpace[0] && text.substr(at).starts_with(noBreakSpace);
}

std::string unescaped(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char next = at + 1 < text.size() ? text[at + 1] : '\0';
        if (text[at] == '\\' && (next == '\n' || next == '\r')) { // the string goes on after the next line's tabs
            at = std::min(text.find_first_not_of("\r\n\t", at + 1), text.size()) - 1;
        } else if (text[at] == '\\' && escapeLetters.find(next) != std::string_view::npos) {
            result += escapedCharacters[escapeLetters.find(next)];
            ++at;
        } else if (text[at] != '\r' || next != '\n') {
            result += text[at];
        }
    }
    return result;
}

} // namespace

Lexer::Lexer(const Source& source, const Syntax& syntax, Offset start)
    : source_(&source), syntax_(&syntax), text_(source.text()) {
    moveTo(start);
}

void Lexer::moveTo(Offset at) {
    while (at < text_.size()) {
        if (syntax_->kind(text_[at]) == Syntax::Kind::Blank) {
            ++at;
        } else if (startsComment(at)) {
            at = endOfComment(at);
        } else if (startsNoBreakSpace(text_, at)) {
            at += noBreakSpace.size();
        } else {
            break;
        }
    }
    at_ = at;
}

bool Lexer::startsComment(Offset at) const {
    return syntax_->kind(text_[at]) == Syntax::Kind::CommentMark &&
           (text_[at] != '/' || text_.substr(at).starts_with("//") || text_.substr(at).starts_with("/*"));
}

Offset Lexer::endOfComment(Offset at) const {
    if (!text_.substr(at).starts_with("/*")) {
        return std::min(text_.find_first_of("\r\n", at), text_.size());
    }
    const Offset end = text_.find("*/", at + 2);
    if (end == nowhere) {
        source_->fail(at, message("This comment is never closed."));
    }
    return end + 2;
}

Offset Lexer::endOfString() const {
    for (Offset at = at_ + 1; at < text_.size(); at += text_[at] == '\\' ? 2 : 1) {
        if (text_[at] == '"') {
            return at + 1;
        }
    }
    source_->fail(at_, message("This quotation mark is never closed."));
}

bool Lexer::endsWord(Offset at) const {
    if (at >= text_.size() || startsNoBreakSpace(text_, at)) {
        return true;
    }
    const Syntax::Kind kind = syntax_->kind(text_[at]);
    return kind != Syntax::Kind::Letter && (kind != Syntax::Kind::CommentMark || startsComment(at));
}

std::string_view Lexer::peekWord() const {
    Offset end = at_;
    while (!endsWord(end)) {
        ++end;
    }
    return text_.substr(at_, end - at_);
}

std::string_view Lexer::nextToken() const {
    if (atEnd()) {
        source_->fail(at_, message("The file ends too early; it may have been cut short."));
    }
    const std::string_view word = peekWord();
    return word.empty() ? text_.substr(at_, 1) : word;
}

bool Lexer::accept(char symbol) {
    if (peek() != symbol) {
        return false;
    }
    moveTo(at_ + 1);
    return true;
}

void Lexer::expect(char symbol) {
    if (!accept(symbol)) {
        unexpected({&symbol, 1});
    }
}

bool Lexer::acceptWord(std::string_view keyword) {
    if (!endsWord(at_ + keyword.size()) || !sameWord(text_.substr(at_, keyword.size()), keyword)) {
        return false;
    }
    moveTo(at_ + keyword.size());
    return true;
}

void Lexer::expectWord(std::string_view keyword) {
    if (!acceptWord(keyword)) {
        unexpected(keyword);
    }
}

Name Lexer::name() {
    const Offset start = at_;
    if (peek() == '"') {
        const Offset end = endOfString();
        moveTo(end);
        return {unescaped(text_.substr(start + 1, end - start - 2)), start};
    }
    const std::string_view word = peekWord();
    if (word.empty()) {
        source_->fail(at_, message("Expected a name but found \"%1\".", nextToken()));
    }
    moveTo(at_ + word.size());
    return {std::string(word), start};
}

double Lexer::number() {
    const std::string_view word = nextToken();
    const double value = source_->number(word, at_);
    moveTo(at_ + word.size());
    return value;
}

std::size_t Lexer::count() {
    const std::string_view word = nextToken();
    std::size_t value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || end != word.data() + word.size()) {
        source_->fail(at_, message("Expected a whole number but found \"%1\".", excerpt(word)));
    }
    moveTo(at_ + word.size());
    return value;
}

void Lexer::skipToken() {
    moveTo(peek() == '"' ? endOfString() : at_ + nextToken().size());
}

void Lexer::skipTo(std::string_view symbols) {
    while (std::ranges::find(symbols, peek()) == symbols.end()) {
        skipToken();
    }
}

void Lexer::unexpected(std::string_view expected) const {
    source_->fail(at_, message("Expected \"%1\" but found \"%2\".", expected, excerpt(nextToken())));
}

} // namespace oddscope::formats
