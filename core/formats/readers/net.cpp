#include "core/formats/parsing/attributes.h"
#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/network_builder.h"
#include "core/formats/parsing/real_names.h"
#include "core/formats/readers/bif_names.h"
#include "core/formats/readers/readers.h"
#include "core/formats/size_limits.h"
#include "core/formats/text.h"

#include <algorithm>
#include <utility>

namespace oddscope::formats {
namespace {

constexpr Syntax netSyntax("{}()=;|,:\"", "%");

struct Potential {
    Offset names; ///< read once all nodes are known, since bnlearn and aGrUM write names with blanks
    Attributes attributes;
};

/// The first word of the next "%" comment, which is then dropped from `text` with all that precedes it.
std::string_view nextCommentWord(std::string_view& text) {
    const std::size_t mark = text.find('%');
    text = mark == std::string_view::npos ? "" : trimmed(text.substr(mark + 1));
    return text.substr(0, text.find_first_of(" \t\r\n"));
}

class NetReader {
public:
    explicit NetReader(Source& source)
        : source_(source), lexer_(source, netSyntax), builder_(source, Strictness::Counts) {}

    Project read() {
        if (lexer_.acceptWord("class")) {
            readClass();
        }
        while (!lexer_.atEnd()) {
            readDeclaration();
        }
        for (const Potential& potential : potentials_) {
            setTable(potential);
        }
        Network& network = builder_.network();
        if (net_.has("name")) {
            network.name = net_.text("name");
        }
        network.description = net_.text("HR_Desc");
        const bool fromUnBBayes = net_.has("tree") || net_.has("UnBBayes_Color_Probabilistic_Description");
        if (!fromUnBBayes) {
            flipVertically(network);
        }
        noteRealNames(RealNames::ofNetwork, net_);
        Project project = builder_.finish();
        realNames_.restore(project.network);
        return project;
    }

private:
    void noteRealNames(int owner, const Attributes& attributes) {
        realNames_.noteAll(owner, [&](const std::string& key) {
            return attributes.has(key) ? std::optional(attributes.text(key)) : std::nullopt;
        });
    }

    void readClass() {
        builder_.network().name = lexer_.name().text;
        lexer_.expect('{');
        while (!lexer_.accept('}')) {
            Lexer ahead = lexer_;
            ahead.skipToken();
            if (ahead.peek() == '=') {
                readAttribute(net_);
            } else {
                readDeclaration();
            }
        }
    }

    void readDeclaration() {
        const Offset at = lexer_.offset();
        const bool continuous = lexer_.acceptWord("continuous");
        lexer_.acceptWord("discrete");
        if (lexer_.acceptWord("node")) {
            const Name name = readBlockName(lexer_);
            if (continuous) {
                source_.fail(at, continuousNetwork(name.text));
            }
            readNode(name);
        } else if (lexer_.acceptWord("potential")) {
            readPotential();
        } else if (lexer_.acceptWord("net")) {
            net_ = readBlock();
            fromAgrum_ = net_.raw("software").starts_with("\"aGrUM");
        } else if (!lexer_.accept(';')) {
            source_.fail(at, refusal());
        }
    }

    Message refusal() {
        if (lexer_.acceptWord("decision") || lexer_.acceptWord("utility")) {
            return influenceDiagram(lexer_.name().text);
        }
        if (lexer_.acceptWord("temporal")) {
            return dynamicNetwork();
        }
        if (lexer_.acceptWord("instance") || lexer_.acceptWord("class")) {
            return message("This is an object-oriented network, built from several classes. Oddscope reads plain "
                           "networks only; save it from Hugin as a flat network first.");
        }
        if (lexer_.acceptWord("function")) {
            return message("This network has function nodes, such as \"%1\". Oddscope reads chance nodes only.",
                           lexer_.name().text);
        }
        lexer_.unexpected(potentials_.empty() ? "node" : "potential");
    }

    void readAttribute(Attributes& attributes) {
        const Name key = lexer_.name();
        lexer_.expect('=');
        if (!fromAgrum_ || key.text != "states" || !readBareStates()) {
            attributes.read(key.text, lexer_);
        }
    }

    /// aGrUM writes states such as >=5 and [0;1[ without quotation marks, on one line and each followed by a blank.
    bool readBareStates() {
        const std::string_view rest = source_.text().substr(lexer_.offset());
        const std::size_t end = rest.find_first_of("\"\r\n");
        const std::string_view line = trimmed(rest.substr(0, end));
        if (end == std::string_view::npos || rest[end] == '"' || !line.starts_with('(') || !line.ends_with(" );")) {
            fromAgrum_ = false; // which keeps reading linear
            return false;
        }
        bareStates_.clear();
        for (std::string_view list = trimmed(line.substr(1, line.size() - 3));
             !list.empty() && bareStates_.size() <= limits::states;) {
            bareStates_.push_back({std::string(list.substr(0, list.find(' ')))});
            list = trimmed(list.substr(bareStates_.back().text.size()));
        }
        lexer_.moveTo(lexer_.offset() + line.size());
        return true;
    }

    Attributes readBlock() {
        Attributes attributes;
        forEachEntry(lexer_, 0, [&] { readAttribute(attributes); });
        return attributes;
    }

    void readNode(const Name& name) {
        const Attributes node = readBlock();
        const int index = builder_.declare(name, statesOf(name, node));
        if (node.text("subtype") == "interval") {
            builder_.setBoundaries(index, node.numbers("state_values"));
        }
        noteRealNames(index, node);
        setLabel(builder_[index], node.text("label"));
        builder_[index].position = toPosition(coordinatesIn(node.raw("position")));
    }

    /// Hugin's state labels may be empty and may repeat.
    std::vector<std::string> statesOf(const Name& name, const Attributes& node) {
        const std::string subtype = node.text("subtype");
        const std::vector<double> values = node.numbers("state_values");
        builder_.requireRoom(values.size(), name.at);
        std::vector<std::string> states = subtype == "boolean" ? std::vector<std::string>{"false", "true"}
                                                               : statesFromValues(values, subtype == "interval");
        const std::vector<Name> labels = node.has("states") ? node.names("states") : std::exchange(bareStates_, {});
        if (!labels.empty() && labels.size() != states.size()) {
            states = numberedStates(labels.size());
        }
        for (std::size_t state = 0; state < labels.size(); ++state) {
            if (const std::string_view label = trimmed(labels[state].text); !label.empty()) {
                states[state] = label;
            }
        }
        if (makeUnique(states)) {
            source_.warn(name.at, message("States of \"%1\" that had the same name were numbered.", name.text));
        }
        return states;
    }

    void readPotential() {
        requireVariableRoom(source_, potentials_.size(), lexer_.offset());
        lexer_.expect('(');
        const Offset names = lexer_.offset();
        lexer_.skipTo("{");
        potentials_.push_back({names, readBlock()});
    }

    void setTable(const Potential& potential) {
        const Attributes& attributes = potential.attributes;
        lexer_.moveTo(potential.names);
        const Name name = readVariableName(lexer_, builder_);
        std::vector<Name> parents;
        if (lexer_.accept('|')) {
            while (lexer_.peek() != ')' && parents.size() <= limits::parents) {
                parents.push_back(readVariableName(lexer_, builder_));
                lexer_.accept(',');
            }
            lexer_.skipTo(")"); // past the limit, which the builder reports
        }
        lexer_.expect(')');
        lexer_.expect('{');
        const int child = builder_.variable(name);
        const std::size_t size = builder_.setParents(child, parents, name.at);
        if (attributes.has("data")) {
            builder_.setTable(child, attributes.numbers("data"), attributes.offset("data"));
            warnOfOrder(child, attributes);
        } else if (attributes.raw("model_data").find_first_not_of("(), \t\r\n") != std::string_view::npos) {
            source_.fail(attributes.offset("model_data"), expressionOnly(name.text));
        } else {
            source_.warn(name.at, message("The table of \"%1\" is empty, and was taken as uniform.", name.text));
            builder_.setTable(child, std::vector(size, 1.0 / builder_[child].stateCount()), name.at);
        }
    }

    /// Old versions of aGrUM label each row in a comment, and there the first parent changes fastest.
    void warnOfOrder(int child, const Attributes& attributes) {
        const Variable& variable = builder_[child];
        if (variable.parents.empty() || variable.rowCount() == builder_[variable.parents[0]].states.size()) {
            return;
        }
        std::string_view data = attributes.raw("data");
        const std::string_view first = nextCommentWord(data);
        const std::string_view second = nextCommentWord(data);
        const std::string start = builder_[variable.parents[0]].name + '=';
        if (first != second && first.starts_with(start) && second.starts_with(start)) {
            source_.warn(attributes.offset("data"),
                         message("The comments in the table of \"%1\" list its rows in another order than the format "
                                 "prescribes. The format's order was used; check this table.",
                                 variable.name));
        }
    }

    Source& source_;
    Lexer lexer_;
    NetworkBuilder builder_;
    Attributes net_;
    std::vector<Potential> potentials_;
    RealNames realNames_;
    bool fromAgrum_ = false;
    std::vector<Name> bareStates_; ///< of the node that is being read
};

} // namespace

Project readNet(Source& source) {
    return NetReader(source).read();
}

} // namespace oddscope::formats
