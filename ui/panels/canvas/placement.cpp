#include "ui/panels/canvas/placement.h"

#include "ui/document/document.h"
#include "ui/panels/canvas/network_layout.h"
#include "ui/panels/canvas/scene.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

/// No drawing reaches this far, and beyond it the arithmetic of zooming breaks down.
constexpr double farthest = 1e7;

std::vector<std::optional<Position>> positionsOf(const Network& network) {
    std::vector<std::optional<Position>> positions;
    for (const Variable& variable : network.variables) {
        const auto& position = variable.position;
        const bool usable = position && std::abs(position->x) < farthest && std::abs(position->y) < farthest;
        positions.push_back(usable ? position : std::nullopt);
    }
    return positions;
}

/// Some tools write one position for every node that was never placed.
bool isDrawing(const std::vector<std::optional<Position>>& positions) {
    std::vector<std::pair<double, double>> places;
    for (const auto& position : positions) {
        if (position) {
            places.emplace_back(position->x, position->y);
        }
    }
    std::ranges::sort(places);
    const auto repeats = std::ranges::unique(places);
    return 2 * (places.size() - repeats.size()) > positions.size() || positions.empty();
}

/// Variables without a position go in a row below the others.
std::vector<NodeBox> boxesAt(const Network& network, const std::vector<std::optional<Position>>& positions) {
    Position below{farthest, -farthest};
    for (const auto& position : positions) {
        if (position) {
            below = {std::min(below.x, position->x), std::max(below.y, position->y + nodeWidth)};
        }
    }
    std::vector<NodeBox> boxes;
    for (int variable = 0; variable < network.size(); ++variable) {
        boxes.push_back(boxAt(network[variable], positions[variable].value_or(below)));
        below.x += positions[variable] ? 0 : nodeWidth;
    }
    return madeReadable(boxes);
}

} // namespace

Placement& Placement::of(Document& document) {
    auto* placement = document.findChild<Placement*>({}, Qt::FindDirectChildrenOnly);
    return placement ? *placement : *new Placement(document);
}

Placement::Placement(Document& document) : QObject(&document), document_(document) {
    for (const Job* job : {&firstLayout_, &laterLayout_}) {
        connect(job, &Job::failed, this, [this](const JobFailure& failure) { emit laidOut(failure.text); });
    }
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::Replaced) {
            adopted_.reset();
            firstLayout_.cancel();
        }
        if (changes & (Change::Structure | Change::Positions)) {
            laterLayout_.cancel();
        }
    });
}

std::vector<NodeBox> Placement::boxes() {
    const Network& network = document_.network();
    const Positions positions = positionsOf(network);
    if (!adopted_ || (positions != *adopted_ && std::ranges::count(positions, std::optional<Position>()) > 0)) {
        adopt(positions);
    }
    const bool untouched = positions == *adopted_;
    std::vector<NodeBox> boxes;
    for (int variable = 0; variable < network.size() && !(untouched && standIns_.empty()); ++variable) {
        boxes.push_back(boxAt(network[variable], untouched ? standIns_[variable].centre : *positions[variable]));
    }
    return boxes;
}

void Placement::adopt(const Positions& positions) {
    adopted_ = positions;
    standIns_.clear();
    firstLayout_.cancel();
    const ProjectPtr project = document_.project();
    if (isDrawing(positions)) {
        standIns_ = boxesAt(project->network, positions);
        return;
    }
    firstLayout_.start([project](const Control& control) { return layOutNetwork(project->network, control); },
                       [this](NetworkLayout layout) {
                           standIns_ = std::move(layout.boxes);
                           emit laidOut(layout.problem);
                       });
}

void Placement::layOutAgain() {
    laterLayout_.start(
        [project = document_.project()](const Control& control) { return layOutNetwork(project->network, control); },
        [this](const NetworkLayout& layout) {
            document_.edit(tr("Lay Out"), [&](Project& project) { storePositions(project, layout.boxes); });
            emit laidOut(layout.problem);
        });
}

void storePositions(Project& project, const std::vector<NodeBox>& boxes) {
    for (int variable = 0; variable < std::ssize(boxes); ++variable) {
        project.network[variable].position = boxes[variable].centre;
    }
}

} // namespace oddscope::ui
