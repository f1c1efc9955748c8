#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/network_builder.h"
#include "core/formats/parsing/xml.h"
#include "core/formats/readers/readers.h"
#include "core/network/edit/noisy_max.h"

#include <algorithm>

namespace oddscope::formats {
namespace {

class XdslReader {
public:
    XdslReader(Source& source, bool firstParentFastest)
        : source_(source), builder_(source), firstParentFastest_(firstParentFastest) {}

    Project read(pugi::xml_node root) {
        if (const pugi::xml_node dynamic = childNamed(root, "dynamic")) {
            source_.fail(offsetOf(dynamic), dynamicNetwork());
        }
        std::vector<pugi::xml_node> nodes;
        for (const pugi::xml_node node : childNamed(root, "nodes").children()) {
            if (node.type() == pugi::node_element) {
                declare(node);
                nodes.push_back(node);
            }
        }
        for (int child = 0; child < builder_.network().size(); ++child) {
            readTable(child, nodes[child]);
        }
        const pugi::xml_node genie = childNamed(childNamed(root, "extensions"), "genie");
        const Name title = attributeOf(genie, "name");
        setName(builder_.network(), title.text.empty() ? attributeOf(root, "id").text : title.text);
        builder_.network().description = textOf(childNamed(genie, "comment")).text;
        if (readDrawing(genie) > 1) { // each submodel has coordinates of its own, so the nodes would overlap
            for (Variable& variable : builder_.network().variables) {
                variable.position.reset();
            }
        }
        return builder_.finish();
    }

private:
    void declare(pugi::xml_node node) {
        const Name name = attributeOf(node, "id");
        if (isNamed(node, "decision") || isNamed(node, "utility") || isNamed(node, "mau")) {
            source_.fail(name.at, influenceDiagram(name.text));
        }
        if (isNamed(node, "equation")) {
            source_.fail(name.at, continuousNetwork(name.text));
        }
        if (!isNamed(node, "cpt") && !isNamed(node, "deterministic") && !isNamed(node, "noisymax")) {
            source_.fail(name.at, otherGenieNode(name.text, node.name()));
        }
        std::vector<std::string> states;
        for (const pugi::xml_node state : childrenNamed(node, "state")) {
            states.push_back(attributeOf(state, "id").text);
        }
        builder_.declare(name, std::move(states));
    }

    void readTable(int child, pugi::xml_node node) {
        builder_.setParents(child, wordsOf(source_, childNamed(node, "parents")), offsetOf(node));
        if (isNamed(node, "noisymax")) {
            builder_.setTable(child, readNoisyMax(child, node), offsetOf(node));
        } else if (isNamed(node, "deterministic")) {
            std::vector<int> states;
            for (const Name& state : wordsOf(source_, childNamed(node, "resultingstates"))) {
                states.push_back(builder_.state(child, state));
            }
            builder_.setFunction(child, states, offsetOf(node));
        } else if (const pugi::xml_node table = childNamed(node, "probabilities")) {
            builder_.setTable(child, numbersOf(source_, table), offsetOf(table));
            if (firstParentFastest_) {
                reorderRows(builder_[child]);
            }
        }
    }

    void reorderRows(Variable& child) {
        const Variable written = child;
        for (std::size_t row = 0; row < written.rowCount(); ++row) {
            std::ranges::copy(written.row(row), child.row(standardRow(builder_.network(), child, row)).begin());
        }
    }

    std::vector<double> readNoisyMax(int child, pugi::xml_node node) {
        const Variable& variable = builder_[child];
        const std::size_t width = variable.states.size();
        std::size_t columns = 0;
        for (const int parent : variable.parents) {
            columns += builder_[parent].states.size();
        }
        const std::vector<double> parameters = numbersOf(source_, childNamed(node, "parameters"));
        builder_.requireCount(child, parameters.size(), (columns + 1) * width, offsetOf(node));
        const std::vector<double> strengths = numbersOf(source_, childNamed(node, "strengths"));
        const auto negative = [](double parameter) { return parameter < negativeCrumb; };
        if ((!strengths.empty() && strengths.size() != columns) || std::ranges::any_of(parameters, negative)) {
            failNoisyMax(node);
        }

        std::vector<std::vector<double>> effects;
        std::size_t column = 0;
        for (const int parent : variable.parents) {
            const std::size_t count = builder_[parent].states.size();
            std::vector<double>& effect = effects.emplace_back(count * width);
            std::vector<bool> taken(count);
            for (std::size_t rank = 0; rank < count; ++rank, ++column) {
                const double strength = strengths.empty() ? static_cast<double>(rank) : strengths[column];
                const auto state = static_cast<std::size_t>(std::clamp(strength, 0.0, static_cast<double>(count - 1)));
                if (static_cast<double>(state) != strength || taken[state]) {
                    failNoisyMax(node);
                }
                taken[state] = true;
                std::copy_n(&parameters[column * width], width, &effect[state * width]);
            }
        }
        return expandNoisyMax(effects, std::span(parameters).last(width));
    }

    [[noreturn]] void failNoisyMax(pugi::xml_node node) const {
        source_.fail(offsetOf(node), message("The noisy-MAX node \"%1\" needs strengths that list each state of each "
                                             "parent once, and parameters that are not negative.",
                                             attributeOf(node, "id").text));
    }

    /// Returns how many sheets, this one and its submodels, hold nodes.
    int readDrawing(pugi::xml_node sheet) {
        const std::vector<pugi::xml_node> nodes = childrenNamed(sheet, "node");
        for (const pugi::xml_node node : nodes) {
            if (const std::optional<int> index = builder_.findVariable(attributeOf(node, "id").text)) {
                setLabel(builder_[*index], textOf(childNamed(node, "name")).text);
                if (const auto box = coordinatesIn(textOf(childNamed(node, "position")).text); box.size() == 4) {
                    builder_[*index].position = toPosition({(box[0] + box[2]) / 2, (box[1] + box[3]) / 2});
                }
            }
        }
        int sheets = nodes.empty() ? 0 : 1;
        for (const pugi::xml_node submodel : childrenNamed(sheet, "submodel")) {
            sheets += readDrawing(submodel);
        }
        return sheets;
    }

    Source& source_;
    NetworkBuilder builder_;
    bool firstParentFastest_;
};

} // namespace

Project readXdsl(Source& source, bool firstParentFastest) {
    pugi::xml_document document;
    return XdslReader(source, firstParentFastest).read(parseXml(source, document));
}

} // namespace oddscope::formats
