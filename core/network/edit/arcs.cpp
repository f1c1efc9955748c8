#include "core/network/edit/arcs.h"

#include "core/network/edit/reshape.h"
#include "core/network/graph.h"

#include <algorithm>

namespace oddscope {

bool hasArc(const Network& network, Arc arc) {
    return std::ranges::count(network[arc.child].parents, arc.parent) > 0;
}

std::vector<int> cycleClosedBy(const Network& network, Arc arc) {
    return directedPath(network, arc.child, arc.parent);
}

std::vector<int> addArc(Project& project, Arc arc) {
    Network& network = project.network;
    std::vector<int> cycle = cycleClosedBy(network, arc);
    if (!cycle.empty() || hasArc(network, arc)) {
        return cycle;
    }
    Variable& child = network[arc.child];
    const std::size_t copies = network[arc.parent].states.size();
    requireRoom(child, static_cast<double>(child.table.size()) * static_cast<double>(copies));
    std::vector<double> table;
    table.reserve(child.table.size() * copies);
    for (std::size_t index = 0; index < child.rowCount() * copies; ++index) {
        const std::span<const double> row = child.row(index / copies);
        table.insert(table.end(), row.begin(), row.end());
    }
    child.table = std::move(table);
    child.parents.push_back(arc.parent);
    return {};
}

void removeArc(Project& project, Arc arc) {
    Network& network = project.network;
    if (hasArc(network, arc)) {
        network[arc.child].table = reshapedTable(network, arc.child, arc.parent, std::span(&meanSlice, 1));
        std::erase(network[arc.child].parents, arc.parent);
    }
}

} // namespace oddscope
