#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/keyed_table.h"
#include "core/formats/readers/bif_names.h"
#include "core/formats/readers/readers.h"
#include "core/formats/size_limits.h"

namespace oddscope::formats {
namespace {

constexpr Syntax dscSyntax("{}()[],;|:=\"", "/");

/// Microsoft's format, which R's bnlearn writes too. It is much like BIF, but a row's key holds the indices of states.
class DscReader {
public:
    explicit DscReader(Source& source) : source_(source), lexer_(source, dscSyntax), builder_(source) {}

    Project read() {
        lexer_.expectWord("belief");
        lexer_.expectWord("network");
        if (lexer_.peek() == '"') {
            setName(builder_.network(), lexer_.name().text);
        }
        std::vector<Offset> tables;
        while (!lexer_.atEnd()) {
            if (lexer_.acceptWord("node")) {
                readNode();
            } else if (lexer_.acceptWord("probability")) {
                tables.push_back(lexer_.offset());
                skipBlock();
            } else if (lexer_.peek() == '{' || lexer_.acceptWord("properties")) {
                skipBlock();
            } else if (!lexer_.accept(';')) {
                lexer_.unexpected(tables.empty() ? "node" : "probability");
            }
        }
        for (const Offset table : tables) {
            lexer_.moveTo(table);
            readTable();
        }
        return builder_.finish();
    }

private:
    void skipBlock() {
        lexer_.skipTo("{");
        std::size_t depth = 0;
        do {
            lexer_.skipTo("{}");
            depth = lexer_.peek() == '{' ? depth + 1 : depth - 1;
            source_.requireDepth(depth, lexer_.offset());
            lexer_.skipToken();
        } while (depth > 0);
    }

    void readNode() {
        const Name name = readBlockName(lexer_);
        Variable details = {.name = name.text};
        lexer_.expect('{');
        while (!lexer_.accept('}')) {
            if (acceptKey("type")) {
                details.states = readDiscreteType(lexer_, builder_, name);
            } else if (acceptKey("name")) {
                setLabel(details, lexer_.name().text);
            } else if (acceptKey("position")) {
                const Offset start = lexer_.offset();
                lexer_.skipTo(";}");
                details.position = toPosition(coordinatesIn(source_.text().substr(start, lexer_.offset() - start)));
            } else if (!lexer_.accept(';')) {
                lexer_.skipTo(";}");
            }
        }
        Variable& variable = builder_[builder_.declare(name, std::move(details.states))];
        variable.label = details.label;
        variable.position = details.position;
    }

    bool acceptKey(std::string_view key) {
        if (!lexer_.acceptWord(key)) {
            return false;
        }
        if (!lexer_.accept(':') && !lexer_.accept('=')) {
            lexer_.acceptWord("is");
        }
        return true;
    }

    void readTable() {
        KeyedTable table = readTableHead(lexer_, builder_);
        const int child = table.child();
        while (!lexer_.accept('}')) {
            const Offset rowAt = lexer_.offset();
            if (acceptKey("function") || acceptKey("type")) {
                source_.fail(rowAt, noisyMaxOnly(builder_[child].name));
            }
            if (acceptKey("default")) {
                table.setDefault(readRow(), rowAt);
            } else if (!lexer_.accept(';')) {
                const std::size_t row = builder_[child].parents.empty() ? 0 : readKey(child);
                table.setRow(row, readRow(), rowAt);
            }
        }
        table.finish();
    }

    std::size_t readKey(int child) {
        lexer_.expect('(');
        std::size_t row = 0;
        for (const int parent : builder_[child].parents) {
            const Offset at = lexer_.offset();
            const std::size_t states = builder_[parent].states.size();
            const std::size_t state = lexer_.peek() == '"' ? builder_.state(parent, lexer_.name()) : lexer_.count();
            if (state >= states) {
                source_.fail(
                    at, message("The states of \"%1\" are numbered from 0 to %2.", builder_[parent].name, states - 1));
            }
            row = row * states + state;
            lexer_.accept(',');
        }
        lexer_.expect(')');
        if (!lexer_.accept('=')) {
            lexer_.expect(':');
        }
        return row;
    }

    std::vector<double> readRow() {
        std::vector<double> numbers;
        while (!lexer_.accept(';') && lexer_.peek() != '}' && numbers.size() <= limits::states) {
            numbers.push_back(lexer_.number());
            lexer_.accept(',');
        }
        return numbers;
    }

    Source& source_;
    Lexer lexer_;
    NetworkBuilder builder_;
};

} // namespace

Project readDsc(Source& source) {
    return DscReader(source).read();
}

} // namespace oddscope::formats
