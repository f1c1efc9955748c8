#include "core/formats/parsing/attributes.h"
#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/network_builder.h"
#include "core/formats/readers/bif_names.h"
#include "core/formats/readers/readers.h"
#include "core/formats/text.h"

namespace oddscope::formats {
namespace {

constexpr Syntax dslSyntax("{}()=;,\"", "/");

/// The format of GeNIe before XDSL, which aGrUM still writes.
class DslReader {
public:
    explicit DslReader(Source& source) : source_(source), lexer_(source, dslSyntax), builder_(source) {}

    Project read() {
        lexer_.expectWord("net");
        const Name name = readBlockName(lexer_);
        Attributes net;
        readEntries(net, "", 0);
        warnOfTrailingText(source_, lexer_);
        setName(builder_.network(), net.has("header.name") ? net.text("header.name") : name.text);
        builder_.network().description = net.text("header.comment");
        for (const auto& [nodeName, node] : nodes_) {
            declare(nodeName, node);
        }
        for (int child = 0; child < builder_.network().size(); ++child) {
            readTable(child, nodes_[child].first.at, nodes_[child].second);
        }
        return builder_.finish();
    }

private:
    /// A key has the name of its innermost block in front, as in "header.name".
    void readEntries(Attributes& attributes, const std::string& prefix, std::size_t depth) {
        forEachEntry(lexer_, depth, [&] {
            const std::string key = lowerCase(lexer_.name().text);
            if (!lexer_.accept('=')) {
                readNamedBlock(key, depth + 1);
            } else if (lexer_.peek() == '{') {
                readEntries(attributes, excerpt(key) + '.', depth + 1);
            } else {
                attributes.read(prefix + key, lexer_);
            }
        });
    }

    void readNamedBlock(const std::string& kind, std::size_t depth) {
        const Name name = readBlockName(lexer_);
        Attributes block;
        readEntries(block, "", depth);
        // The costs of observing name each node a second time.
        if ((kind == "node" && !block.has("costs")) || block.has("definition.namestates")) {
            requireVariableRoom(source_, nodes_.size(), name.at);
            nodes_.emplace_back(name, std::move(block));
        }
        hasSubmodels_ = hasSubmodels_ || kind == "submodel";
    }

    void declare(const Name& name, const Attributes& node) {
        const std::string type = node.text("type");
        if (sameWord(type, "LIST") || sameWord(type, "TABLE") || sameWord(type, "MAU")) {
            source_.fail(name.at, influenceDiagram(name.text));
        }
        if (!sameWord(type, "CPT") && !sameWord(type, "TRUTHTABLE")) {
            source_.fail(name.at, otherGenieNode(name.text, excerpt(type)));
        }
        std::vector<std::string> states;
        for (Name& state : node.names("definition.namestates")) {
            states.push_back(std::move(state.text));
        }
        Variable& variable = builder_[builder_.declare(name, std::move(states))];
        setLabel(variable, node.text("header.name"));
        if (!hasSubmodels_) { // each has coordinates of its own, so the nodes would overlap
            variable.position =
                toPosition(coordinatesIn(node.text("position.center_x") + ' ' + node.text("position.center_y")));
        }
    }

    void readTable(int child, Offset at, const Attributes& node) {
        builder_.setParents(child, node.names("parents"), at);
        if (constexpr std::string_view key = "definition.probabilities"; node.has(key)) {
            builder_.setTable(child, node.numbers(key), node.offset(key));
        } else if (node.has("definition.resultingstates")) {
            std::vector<int> states;
            for (const Name& state : node.names("definition.resultingstates")) {
                states.push_back(builder_.state(child, state));
            }
            builder_.setFunction(child, states, at);
        }
    }

    Source& source_;
    Lexer lexer_;
    NetworkBuilder builder_;
    std::vector<std::pair<Name, Attributes>> nodes_;
    bool hasSubmodels_ = false;
};

} // namespace

Project readDsl(Source& source) {
    return DslReader(source).read();
}

} // namespace oddscope::formats
