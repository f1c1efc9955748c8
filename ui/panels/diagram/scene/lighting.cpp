#include "ui/panels/diagram/scene/lighting.h"

#include "core/diagram/paths.h"
#include "core/explain/feature_sets.h"
#include "core/explain/partial.h"

#include <QCoreApplication>

#include <algorithm>

namespace oddscope::ui {
namespace {

struct LightingWords {
    Q_DECLARE_TR_FUNCTIONS(Diagram)
};

/// Returns the node where the path ends.
Node lightPath(const DiagramScene& scene, const Instance& instance, bool Light::* flag, Lighting& lighting) {
    const std::vector<Node> path = pathOf(scene.diagram(), instance);
    for (std::size_t index = 0; index < scene.edges.size(); ++index) {
        const SceneEdge& edge = scene.edges[index];
        const std::array ends{scene.items[edge.from].node, scene.items[edge.to].node};
        if (!std::ranges::search(path, ends).empty()) {
            lighting.edges[index].*flag = lighting.items[edge.to].*flag = true;
        }
    }
    lighting.items.front().*flag = true;
    if (const int last = scene.itemOf(path.back()); last >= 0) {
        lighting.items[last].*flag = true;
    }
    return path.back();
}

void lightCone(const DiagramScene& scene, const Instance& cone, Lighting& lighting, const Control& control) {
    std::vector<Outcomes> traffic = countTraffic(scene.diagram(), cone, scene.passages(), control);
    auto next = traffic.cbegin();
    for (std::vector<Light>* lights : {&lighting.items, &lighting.edges}) {
        for (Light& light : *lights) {
            light.covered = !(next++)->total().isZero();
        }
    }
    traffic.resize(scene.items.size());
    lighting.coneTraffic = std::move(traffic);
}

/// Its sinks then tell what the posterior decides, which is no guarantee.
bool leavesFeaturesUnobserved(const DiagramScene& scene) {
    return scene.focus && !scene.focus->focus.unobservedFeatures().empty();
}

QString coneText(const DiagramScene& scene, const Lighting& lighting) {
    const Outcomes& outcomes = lighting.coneTraffic.front();
    QStringList reached;
    for (std::size_t decision = 0; decision < outcomes.decisions.size(); ++decision) {
        if (!outcomes.decisions[decision].isZero()) {
            reached << scene.sinkName(static_cast<Node>(decision));
        }
    }
    if (reached.size() != 1) {
        return reached.isEmpty()
                   ? LightingWords::tr("Every completion is impossible")
                   : LightingWords::tr("Paths still open: %n classes", nullptr, static_cast<int>(reached.size()));
    }
    const bool reason = lighting.highlight.kind == Highlight::Kind::Sufficient;
    const bool guarantee = !scene.focus || (lighting.highlight.partial.empty() && !leavesFeaturesUnobserved(scene));
    return (reason      ? LightingWords::tr("All paths of the reason: %1")
            : guarantee ? LightingWords::tr("Every possible completion: %1")
                        : LightingWords::tr("All lit paths: %1"))
        .arg(reached.front());
}

QString secondText(Highlight::Kind kind) {
    switch (kind) {
    case Highlight::Kind::MinimumCardinality:
        return LightingWords::tr("Others at their baselines: %1");
    case Highlight::Kind::Contrastive:
        return LightingWords::tr("After the change: %1");
    default:
        return LightingWords::tr("The other instance: %1");
    }
}

} // namespace

Instance coneOf(const Instance& instance, const Highlight& highlight) {
    if (!highlight.partial.empty()) {
        return highlight.partial;
    }
    return isWhole(instance) || observedFeatures(instance).empty() ? Instance() : instance;
}

Lighting lightScene(const DiagramScene& scene, const Instance& instance, const Highlight& highlight,
                    const Control& control) {
    Lighting lighting{instance, highlight, std::vector<Light>(scene.items.size()),
                      std::vector<Light>(scene.edges.size())};
    if (!instance.empty()) {
        const Node end = lightPath(scene, instance, &Light::present, lighting);
        if (scene.diagram().isSink(end)) {
            const QString text = leavesFeaturesUnobserved(scene) ? LightingWords::tr("On the findings so far: %1")
                                                                 : LightingWords::tr("This instance: %1");
            lighting.legend.push_back({{.present = true}, text.arg(scene.sinkName(end))});
        }
    }
    if (const Instance cone = coneOf(instance, highlight); !cone.empty()) {
        lightCone(scene, cone, lighting, control);
        if (lighting.legend.empty() || !highlight.partial.empty()) {
            lighting.legend.push_back({{.covered = true}, coneText(scene, lighting)});
        }
    }
    if (!highlight.second.empty()) {
        const Node end = lightPath(scene, highlight.second, &Light::second, lighting);
        lighting.legend.push_back({{.second = true}, secondText(highlight.kind).arg(scene.sinkName(end))});
    }
    return lighting;
}

} // namespace oddscope::ui
