#pragma once

#include "ui/document/pointing.h"
#include "ui/panels/diagram/scene/scene.h"

#include <algorithm>

namespace oddscope::ui {

/// How one item or edge is pointed out.
struct Light {
    bool present = false; ///< on the path of the instance
    bool second = false;  ///< on the path of the highlight's second instance
    bool covered = false; ///< on a path of the cone

    bool any() const { return present || second || covered; }
};

struct LegendEntry {
    Light light;
    QString text;
};

/// What an instance and a highlight light up in one scene.
struct Lighting {
    Instance instance; ///< empty when none fits the diagram
    Highlight highlight;
    std::vector<Light> items;
    std::vector<Light> edges;
    /// By item, the instances of the cone alone; empty when there is no cone.
    std::vector<Outcomes> coneTraffic;
    std::vector<LegendEntry> legend;

    bool marks(int feature) const { return std::ranges::count(highlight.features, feature) > 0; }
    bool hasCone() const { return !coneTraffic.empty(); }
};

/// The partial instance whose paths are all lit: the highlight's, or else the instance if it is partly observed, or
/// else an empty one.
Instance coneOf(const Instance& instance, const Highlight& highlight);

Lighting lightScene(const DiagramScene& scene, const Instance& instance, const Highlight& highlight,
                    const Control& control);

} // namespace oddscope::ui
