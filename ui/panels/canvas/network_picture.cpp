#include "ui/panels/canvas/network_picture.h"

#include "core/base/error.h"
#include "core/inference/inference.h"
#include "ui/common/geometry.h"
#include "ui/common/painting.h"
#include "ui/common/text.h"
#include "ui/document/background_export.h"
#include "ui/document/document.h"
#include "ui/panels/canvas/network_layout.h"
#include "ui/panels/canvas/network_painter.h"
#include "ui/panels/canvas/placement.h"

#include <QCoreApplication>
#include <QPainter>

#include <numeric>

namespace oddscope::ui {
namespace {

struct NetworkSnapshot {
    ProjectPtr project;
    QStringList titles;
    std::vector<NodeBox> boxes; ///< none while the window is still laying the network out
    Evidence evidence;
    bool sound = false;
};

/// By variable. They are empty where the editor would show none either.
std::vector<std::vector<double>> posteriorsToDraw(const NetworkSnapshot& snapshot, const Control& control) {
    std::vector<int> all(snapshot.evidence.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<std::vector<double>> none(all.size());
    try {
        return snapshot.sound ? posteriors(snapshot.project->network, all, snapshot.evidence, control).value_or(none)
                              : none;
    } catch (const LimitError&) {
        return none;
    }
}

NetworkScene sceneOfSnapshot(const NetworkSnapshot& snapshot, const Control& control) {
    NetworkScene scene{.project = snapshot.project, .withBars = true, .ownLook = Theme::make(false)};
    const Network& network = scene.network();
    const std::vector<NodeBox> boxes = snapshot.boxes.empty() ? layOutNetwork(network, control).boxes : snapshot.boxes;
    const std::vector<VariableRole> roles = rolesOf(network, scene.project->classifier);
    const std::vector<std::vector<double>> bars = posteriorsToDraw(snapshot, control);
    for (int variable = 0; variable < network.size(); ++variable) {
        scene.nodes.push_back({.title = snapshot.titles[variable],
                               .box = toRect(boxes[variable]),
                               .role = roles[variable],
                               .observed = snapshot.evidence[variable],
                               .posterior = bars[variable]});
    }
    scene.sideways = scene.flowsSideways();
    scene.detours = findDetours(scene.arcPlan(), control);
    return scene;
}

Painting paintingOf(const NetworkScene& scene) {
    QRectF bounds = scene.bounds();
    for (const Arc arc : scene.arcs()) {
        bounds |= scene.arcLine(arc).boundingRect();
    }
    bounds = grownBy(bounds, 12).toAlignedRect();
    return {bounds.size(), toQt(scene.network().name), [scene, bounds](QPainter& painter) {
                const QRectF page({}, bounds.size());
                painter.fillRect(page, scene.look().canvas);
                paintNetwork(painter, scene, QTransform::fromTranslate(-bounds.left(), -bounds.top()), page);
            }};
}

} // namespace

std::function<Painting(const Control&)> networkPicture(Document& document) {
    const NetworkSnapshot snapshot{document.effective(), document.displayNames(), Placement::of(document).boxes(),
                                   document.subject().evidence(), document.networkProblem().isEmpty()};
    return [snapshot](const Control& control) { return paintingOf(sceneOfSnapshot(snapshot, control)); };
}

void exportNetworkPicture(QWidget* parent, Document& document) {
    const QString path = askSavePath(parent, QCoreApplication::translate("NetworkCanvas", "Export Network as Picture"),
                                     document.title() + "-network", Painting::fileTypes());
    if (path.isEmpty()) {
        return;
    }
    exportInBackground(parent, document, path, [draw = networkPicture(document), path](const Control& control) {
        return draw(control).toFile(path);
    });
}

} // namespace oddscope::ui
