#include "core/formats/parsing/attributes.h"
#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/network_builder.h"
#include "core/formats/readers/readers.h"
#include "core/formats/size_limits.h"
#include "core/formats/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace oddscope::formats {
namespace {

constexpr Syntax dneSyntax("{}()=;,\"", "/");

struct Node {
    Name name;
    Attributes attributes; ///< those of an inner block have its kind in front, as in "visual.center"

    bool is(std::string_view key, std::string_view word) const { return sameWord(attributes.text(key), word); }
    bool continuous() const { return is("discrete", "FALSE"); }
};

/// Old versions of Netica leave out the last probability of each row.
std::vector<double> withLastColumn(const std::vector<double>& numbers, std::size_t width) {
    std::vector<double> table;
    for (auto row = numbers.begin(); row != numbers.end();) {
        const auto end = row + static_cast<std::ptrdiff_t>(width - 1);
        const double rest = 1 - std::accumulate(row, end, 0.0);
        table.insert(table.end(), row, end);
        table.push_back(rest <= -negativeCrumb ? 0 : rest);
        row = end;
    }
    return table;
}

class DneReader {
public:
    explicit DneReader(Source& source) : source_(source), lexer_(source, dneSyntax), builder_(source) {}

    Project read() {
        lexer_.expectWord("bnet");
        const Name name = lexer_.name();
        const Attributes net = readBlock(0);
        warnOfTrailingText(source_, lexer_);
        builder_.network().name = net.has("title") ? net.text("title") : name.text;
        builder_.network().description = net.text("comment");

        // Constants and assumptions are notes on the canvas, or parameters of equations.
        std::erase_if(nodes_,
                      [](const Node& node) { return node.is("kind", "CONSTANT") || node.is("kind", "ASSUME"); });
        for (const Node& node : nodes_) {
            refuseOtherKinds(node);
        }
        for (const Node& node : nodes_) {
            declare(node);
        }
        for (int child = 0; child < builder_.network().size(); ++child) {
            readTable(child, nodes_[child]);
        }
        return builder_.finish();
    }

private:
    Attributes readBlock(std::size_t depth) {
        Attributes attributes;
        readEntries(attributes, "", depth);
        return attributes;
    }

    void readEntries(Attributes& attributes, const std::string& prefix, std::size_t depth) {
        forEachEntry(lexer_, depth, [&] {
            const Name word = lexer_.name();
            const std::string kind = lowerCase(word.text);
            if (lexer_.accept('=')) {
                attributes.read(prefix + kind, lexer_);
            } else if (depth == 0 && (kind == "node" || kind == "param")) {
                nodes_.push_back(readNode());
            } else if (depth == 0 && kind == "define" && lexer_.acceptWord("node")) {
                Node node = readNode();
                definitions_[node.name.text] = std::move(node.attributes);
            } else {
                lexer_.skipTo("{;=");
                readEntries(attributes, prefix.empty() && kind == "visual" ? "visual." : "other.", depth + 1);
                const bool holdsTable = attributes.has("other.probs") || attributes.has("other.functable");
                if (depth == 0 && holdsTable) { // skipping it would lose a node
                    source_.fail(word.at, message("This block holds a table, but is not a node of the network."));
                }
            }
        });
    }

    Node readNode() {
        requireVariableRoom(source_, nodes_.size() + definitions_.size(), lexer_.offset());
        Node node = {lexer_.name()};
        std::vector<const Attributes*> bases;
        if (lexer_.accept('(')) {
            while (!lexer_.accept(')')) {
                bases.push_back(&definition(lexer_.name()));
                lexer_.accept(',');
            }
        }
        node.attributes = readBlock(1);
        for (const Attributes* base : bases) {
            node.attributes.inherit(*base);
        }
        return node;
    }

    const Attributes& definition(const Name& name) {
        const auto found = definitions_.find(name.text);
        if (found == definitions_.end()) {
            source_.fail(name.at, message("There is no \"define node %1\" before this place.", excerpt(name.text)));
        }
        inheritedBytes_ += found->second.size();
        if (inheritedBytes_ > limits::fileBytes) {
            source_.fail(name.at, message("The file unpacks to more than the limit of %1 MB.", limits::fileMegabytes));
        }
        return found->second;
    }

    void refuseOtherKinds(const Node& node) const {
        if (node.is("kind", "DECISION") || node.is("kind", "UTILITY")) {
            source_.fail(node.name.at, influenceDiagram(node.name.text));
        }
        if (node.is("kind", "DISCONNECTED")) {
            source_.fail(node.name.at, message("This is a fragment of a network: its link \"%1\" is disconnected. "
                                               "Connect it in Netica first.",
                                               node.name.text));
        }
        if (node.attributes.has("delays")) {
            source_.fail(node.attributes.offset("delays"), dynamicNetwork());
        }
    }

    void declare(const Node& node) {
        const std::vector<double> levels = node.attributes.numbers("levels");
        const int index = builder_.declare(node.name, statesOf(node, levels));
        if (node.continuous()) {
            builder_.setBoundaries(index, levels);
        }
        std::string title = node.attributes.text("title");
        std::ranges::replace(title, '\n', ' '); // Netica wraps titles by hand
        setLabel(builder_[index], title);
        builder_[index].position = toPosition(coordinatesIn(node.attributes.raw("visual.center")));
    }

    /// Titles stand in for names. A state with neither is named by its level or its index.
    std::vector<std::string> statesOf(const Node& node, const std::vector<double>& levels) const {
        std::vector<std::string> named = node.attributes.namesInPlace("states");
        const bool byTitles = named.empty();
        if (byTitles) {
            named = node.attributes.namesInPlace("statetitles");
        }
        std::vector<std::string> states;
        if (const Offset at = node.attributes.offset("numstates"); !levels.empty()) {
            builder_.requireRoom(levels.size(), node.name.at);
            states = statesFromValues(levels, node.continuous());
        } else if (at != nowhere) {
            const std::size_t count = Lexer(source_, dneSyntax, at).count();
            builder_.requireRoom(count, at);
            states = numberedStates(count);
        } else if (node.continuous() && named.empty()) {
            source_.fail(node.name.at, continuousNetwork(node.name.text));
        }
        if (named.size() > states.size() || (!byTitles && named.size() < states.size())) {
            states = numberedStates(named.size());
        }
        for (std::size_t state = 0; state < named.size(); ++state) {
            if (const std::string_view name = trimmed(named[state]); !name.empty()) {
                states[state] = name;
            }
        }
        if (byTitles && makeUnique(states)) {
            source_.warn(node.name.at,
                         message("States of \"%1\" that had the same name were numbered.", node.name.text));
        }
        return states;
    }

    void readTable(int child, const Node& node) {
        const Attributes& attributes = node.attributes;
        const std::size_t size = builder_.setParents(child, attributes.names("parents"), node.name.at);
        const std::size_t width = builder_[child].states.size();
        if (attributes.has("probs")) {
            std::vector<double> numbers = attributes.numbersOrImpossible("probs");
            if (numbers.size() == size - size / width) {
                numbers = withLastColumn(numbers, width);
            }
            builder_.requireCount(child, numbers.size(), size, attributes.offset("probs"));
            setTable(child, std::move(numbers), attributes.offset("probs"));
        } else if (attributes.has("functable")) {
            const std::vector<Name> entries = attributes.names("functable");
            builder_.requireCount(child, entries.size(), size / width, attributes.offset("functable"));
            setTable(child, tableOfFunction(child, node, entries), attributes.offset("functable"));
        } else if (attributes.has("equation")) {
            source_.fail(attributes.offset("equation"), expressionOnly(node.name.text));
        }
    }

    /// Netica needs no numbers for parents' states that never occur together. Such a row is all NaN here.
    void setTable(int child, std::vector<double> numbers, Offset at) {
        const std::size_t width = builder_[child].states.size();
        const auto isImpossible = [](double entry) { return std::isnan(entry); };
        bool warned = false;
        for (std::size_t row = 0; row < numbers.size() / width; ++row) {
            const std::span<double> entries(&numbers[row * width], width);
            if (std::ranges::none_of(entries, isImpossible)) {
                continue;
            }
            if (!std::ranges::all_of(entries, isImpossible)) {
                source_.fail(at, message("Expected a number but found \"%1\".", "@imposs"));
            }
            std::ranges::fill(entries, 1.0 / static_cast<double>(width));
            if (!std::exchange(warned, true)) {
                source_.warn(at, message("Rows such as %1 are marked as impossible, and were taken as uniform. They "
                                         "matter only if those states of the parents do occur.",
                                         builder_.describeRow(child, row)));
            }
        }
        builder_.setTable(child, std::move(numbers), at);
    }

    /// An entry is a state's name, its index as in "#2", or for a continuous node a number.
    std::vector<double> tableOfFunction(int child, const Node& node, const std::vector<Name>& entries) {
        std::vector<double> levels = node.attributes.numbers("levels");
        const int count = builder_[child].stateCount();
        const bool descending = !levels.empty() && levels.front() > levels.back();
        if (descending) {
            std::ranges::reverse(levels);
        }
        const bool intervals = node.continuous() && std::ssize(levels) == count + 1 && std::ranges::is_sorted(levels);
        const auto stateOf = [&](const Name& entry) {
            const bool indexed = entry.text.starts_with('#');
            const std::optional<double> number = parseNumber(std::string_view(entry.text).substr(indexed ? 1 : 0));
            if (indexed && number && *number >= 0 && *number < count) {
                return static_cast<int>(*number);
            }
            if (indexed || !intervals || !number || *number < levels.front() || *number > levels.back()) {
                return builder_.state(child, entry);
            }
            const auto [from, to] = std::ranges::equal_range(levels, *number);
            const auto above = to - from > 1 ? from + 1 : to; // a level given twice is a state of its own
            const int rank = std::min(static_cast<int>(above - levels.begin()), count) - 1;
            return descending ? count - 1 - rank : rank;
        };
        std::vector<double> table;
        for (const Name& entry : entries) {
            const bool never = entry.text == "@imposs";
            table.insert(table.end(), count, never ? std::nan("") : 0);
            if (!never) {
                table[table.size() - count + stateOf(entry)] = 1;
            }
        }
        return table;
    }

    Source& source_;
    Lexer lexer_;
    NetworkBuilder builder_;
    std::vector<Node> nodes_;
    std::map<std::string, Attributes> definitions_;
    std::size_t inheritedBytes_ = 0;
};

} // namespace

Project readDne(Source& source) {
    return DneReader(source).read();
}

} // namespace oddscope::formats
