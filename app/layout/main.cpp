// Lays out one graph with Graphviz's dot, for the window. It is a program of its own because Graphviz is not
// thread-safe, cannot be cancelled and may call exit, and because its licence keeps it apart from QCustomPlot.
//
// Standard input:  NODES EDGES NODE_GAP RANK_GAP ROUTE_EDGES ORDER_EDGES, then WIDTH HEIGHT for each node, then
//                  FROM TO RANKS WEIGHT for each edge.
// Standard output: X Y for each node, then for each edge a number of Bezier points and X Y for each.
// Lengths are whole points, and y grows downwards.

#include <gvc.h>

#include <cmath>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

struct Graph {
    Agraph_t* root = nullptr;
    std::vector<Agnode_t*> nodes;
    std::vector<Agedge_t*> edges;
};

int readNumber() {
    int number = 0;
    if (!(std::cin >> number) || number < 0) {
        throw std::runtime_error("expected a number; this program serves the Oddscope window");
    }
    return number;
}

/// Older versions of Graphviz take their strings as char*.
void declare(Agraph_t* graph, int kind, std::string name, std::string value) {
    agattr(graph, kind, name.data(), value.data());
}

void set(void* object, std::string name, std::string value) {
    agset(object, name.data(), value.data());
}

std::string readInches() {
    return std::to_string(readNumber() / 72.0);
}

void declareAttributes(Agraph_t* graph, int size) {
    declare(graph, AGRAPH, "nodesep", readInches());
    declare(graph, AGRAPH, "ranksep", readInches());
    declare(graph, AGRAPH, "splines", readNumber() != 0 ? "spline" : "none");
    if (readNumber() != 0) {
        declare(graph, AGRAPH, "ordering", "out");
    }
    if (size > 1200) { // dot's last improvements take minutes on large graphs
        declare(graph, AGRAPH, "nslimit", "2");
        declare(graph, AGRAPH, "mclimit", "0.3");
    }
    using Defaults = std::map<std::string, std::string>;
    for (const auto& [name, value] :
         Defaults{{"label", ""}, {"shape", "box"}, {"fixedsize", "true"}, {"width", "1"}, {"height", "1"}}) {
        declare(graph, AGNODE, name, value);
    }
    for (const auto& [name, value] :
         Defaults{{"dir", "none"}, {"headclip", "false"}, {"tailclip", "false"}, {"minlen", "1"}, {"weight", "1"}}) {
        declare(graph, AGEDGE, name, value);
    }
}

Graph readGraph() {
    const int nodeCount = readNumber();
    const int edgeCount = readNumber();
    Graph graph{agopen(std::string("g").data(), Agdirected, nullptr)};
    declareAttributes(graph.root, nodeCount + edgeCount);
    for (int index = 0; index < nodeCount; ++index) {
        Agnode_t* node = graph.nodes.emplace_back(agnode(graph.root, std::to_string(index).data(), 1));
        set(node, "width", readInches());
        set(node, "height", readInches());
    }
    for (int index = 0; index < edgeCount; ++index) {
        Agnode_t* from = graph.nodes.at(readNumber());
        Agnode_t* to = graph.nodes.at(readNumber());
        Agedge_t* edge = graph.edges.emplace_back(agedge(graph.root, from, to, nullptr, 1));
        set(edge, "minlen", std::to_string(readNumber()));
        set(edge, "weight", std::to_string(readNumber()));
    }
    return graph;
}

void writeLayout(const Graph& graph) {
    const double top = GD_bb(graph.root).UR.y;
    const auto write = [top](pointf point) {
        std::cout << std::lround(point.x) << ' ' << std::lround(top - point.y) << '\n';
    };
    for (Agnode_t* node : graph.nodes) {
        write(ND_coord(node));
    }
    for (Agedge_t* edge : graph.edges) {
        const splines* curves = ED_spl(edge);
        const int count = curves != nullptr && curves->size > 0 ? static_cast<int>(curves->list->size) : 0;
        std::cout << count << '\n';
        for (int index = 0; index < count; ++index) {
            write(curves->list->list[index]);
        }
    }
}

} // namespace

int main() {
    try {
        GVC_t* context = gvContext();
        const Graph graph = readGraph();
        if (gvLayout(context, graph.root, "dot") != 0) {
            throw std::runtime_error("Graphviz could not lay out the graph");
        }
        writeLayout(graph);
        gvFreeLayout(context, graph.root);
        agclose(graph.root);
        gvFreeContext(context);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "oddscope-layout: " << error.what() << '\n';
        return 2;
    }
}
