#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/keyed_table.h"
#include "core/formats/parsing/real_names.h"
#include "core/formats/readers/bif_names.h"
#include "core/formats/readers/readers.h"
#include "core/formats/size_limits.h"
#include "core/formats/text.h"

#include <algorithm>

namespace oddscope::formats {
namespace {

constexpr Syntax bifSyntax("{}()[],;|", "/");

/// Reads the variables first and the tables afterwards, because names can be told apart only once all are known.
class BifReader {
public:
    explicit BifReader(Source& source) : source_(source), lexer_(source, bifSyntax), builder_(source) {}

    Project read() {
        while (!lexer_.atEnd()) {
            if (lexer_.acceptWord("network")) {
                readNetwork();
            } else {
                readDeclaration();
            }
        }
        for (const Offset table : tables_) {
            lexer_.moveTo(table);
            readTable();
        }
        Project project = builder_.finish();
        realNames_.restore(project.network);
        return project;
    }

private:
    void readNetwork() {
        setName(builder_.network(), readBlockName(lexer_).text);
        lexer_.expect('{');
        while (!lexer_.accept('}')) {
            if (lexer_.acceptWord("property")) {
                const Property property = readProperty();
                applyProperty(builder_.network(), property);
                realNames_.note(RealNames::ofNetwork, property);
            } else {
                readDeclaration();
            }
        }
    }

    void readDeclaration() {
        if (lexer_.acceptWord("variable")) {
            readVariable();
        } else if (lexer_.acceptWord("probability")) {
            tables_.push_back(lexer_.offset());
            skipTable();
        } else if (!lexer_.accept(';')) {
            lexer_.unexpected(tables_.empty() ? "variable" : "probability");
        }
    }

    void readVariable() {
        const Name name = readBlockName(lexer_);
        Variable details = {.name = name.text};
        lexer_.expect('{');
        while (!lexer_.accept('}')) {
            if (lexer_.acceptWord("property")) {
                const Property property = readProperty();
                applyProperty(details, property);
                realNames_.note(builder_.network().size(), property);
            } else if (!lexer_.accept(';')) {
                lexer_.expectWord("type");
                details.states = readDiscreteType(lexer_, builder_, name);
            }
        }
        std::size_t longest = 0;
        for (const std::string& state : details.states) {
            longest = std::max(longest, state.size());
        }
        longestState_.push_back(longest);
        Variable& variable = builder_[builder_.declare(name, std::move(details.states))];
        variable.label = details.label;
        variable.position = details.position;
    }

    /// Reads `key = value`, `key = "value"`, `"key = value"` or `key value`.
    Property readProperty(bool inTable = false) {
        const std::string_view text = source_.text();
        const Offset start = lexer_.offset();
        const Offset end = endOfProperty(start, inTable);
        const std::string_view raw = text.substr(start, end - start);
        Property property = splitProperty(raw.starts_with('"') ? lexer_.name().text : std::string(raw));
        if (!raw.starts_with('"') && property.value.starts_with('"')) {
            const Offset valueStart = start + trimmed(raw).size() - property.value.size();
            property.value = Lexer(source_, bifSyntax, valueStart).name().text;
        }
        lexer_.moveTo(end);
        lexer_.accept(';');
        return property;
    }

    /// A property is free text, in which "//" may be part of an address, and its semicolon may be missing.
    Offset endOfProperty(Offset at, bool inTable) const {
        const std::string_view text = source_.text();
        for (int braces = 0; at < text.size() && text[at] != ';' && (text[at] != '}' || braces > 0);) {
            if (text[at] == '\n' || text[at] == '\r') {
                const Lexer nextLine(source_, bifSyntax, at);
                if (startsStatement(nextLine, inTable)) {
                    break;
                }
                at = nextLine.offset();
            } else if (text[at] == '"' &&
                       (isBlank(text[at - 1]) || text[at - 1] == '=' || text.substr(0, at).ends_with(noBreakSpace))) {
                at = Lexer(source_, bifSyntax, at).endOfString();
            } else {
                braces += text[at] == '{' ? 1 : text[at] == '}' ? -1 : 0;
                ++at;
            }
        }
        return at;
    }

    /// The next line of a property's text may begin with a bracket or a keyword too, so more of it is looked at.
    bool startsStatement(Lexer lexer, bool inTable) const {
        const std::string_view rest = source_.text().substr(lexer.offset());
        const std::string_view statement = trimmed(rest.substr(0, rest.find_first_of(";\r\n")));
        if (lexer.peek() == '(' || lexer.acceptWord("table") || lexer.acceptWord("default")) {
            const bool goesOn = !trimmed(rest.substr(statement.size())).starts_with(';');
            return inTable && (goesOn || statement.find_last_of("0123456789.") + 1 == statement.size());
        }
        if (lexer.acceptWord("type")) {
            return lexer.acceptWord("discrete") || lexer.acceptWord("continuous");
        }
        if (lexer.acceptWord("variable")) {
            return statement.find('{') != std::string_view::npos ||
                   trimmed(rest.substr(statement.size())).starts_with('{');
        }
        return lexer.acceptWord("probability") ? lexer.peek() == '(' : lexer.acceptWord("property");
    }

    void skipTable() {
        lexer_.skipTo("{");
        lexer_.expect('{');
        while (!lexer_.accept('}')) {
            if (lexer_.acceptWord("property")) {
                readProperty(true);
                continue;
            }
            lexer_.skipTo(";{}");
            if (lexer_.peek() == '{') { // the next block has begun
                source_.fail(tables_.back(), message("This table is not closed by \"}\"."));
            }
            lexer_.accept(';');
        }
    }

    void readTable() {
        KeyedTable table = readTableHead(lexer_, builder_);
        while (!lexer_.accept('}')) {
            readStatement(table);
        }
        table.finish();
    }

    void readStatement(KeyedTable& table) {
        const int child = table.child();
        const Offset at = lexer_.offset();
        if (lexer_.accept('(')) {
            const std::size_t row = readKey(child);
            table.setRow(row, readNumbers(), at);
        } else if (lexer_.acceptWord("table")) {
            table.setWhole(readNumbers(), at);
        } else if (lexer_.acceptWord("default")) {
            table.setDefault(readNumbers(), at);
        } else if (lexer_.acceptWord("property")) {
            if (const Property property = readProperty(true); property.key == "function" && property.value == "max") {
                source_.fail(at, noisyMaxOnly(builder_[child].name));
            }
        } else if (!lexer_.accept(';')) {
            lexer_.unexpected(builder_[child].parents.empty() ? "table" : "(");
        }
    }

    std::size_t readKey(int child) {
        std::size_t row = 0;
        for (const int parent : builder_[child].parents) {
            const Name state = readKnownName(lexer_, longestState_[parent],
                                             [&](std::string_view name) { return builder_.findState(parent, name); });
            row = row * builder_[parent].states.size() + builder_.state(parent, state);
            lexer_.accept(',');
        }
        lexer_.expect(')');
        return row;
    }

    const std::vector<double>& readNumbers() {
        numbers_.clear();
        while (!lexer_.accept(';') && lexer_.peek() != '}' && numbers_.size() <= limits::tableEntries) {
            if (lexer_.peek() == '(') {
                lexer_.unexpected(";");
            }
            if (!lexer_.accept(',')) {
                numbers_.push_back(lexer_.number());
            }
        }
        return numbers_;
    }

    Source& source_;
    Lexer lexer_;
    NetworkBuilder builder_;
    RealNames realNames_;
    std::vector<Offset> tables_;
    std::vector<std::size_t> longestState_; ///< in bytes, for each variable
    std::vector<double> numbers_;           ///< reused from row to row
};

} // namespace

Project readBif(Source& source) {
    return BifReader(source).read();
}

} // namespace oddscope::formats
