#pragma once

#include "core/diagram/paths.h"
#include "tests/support/networks.h"
#include "tests/ui/support/harness.h"
#include "ui/panels/diagram/diagram_panel.h"
#include "ui/panels/diagram/diagram_view.h"
#include "ui/panels/diagram/scene/diagram_painter.h"

#include <QAction>
#include <QLabel>
#include <QTest>

#include <algorithm>
#include <set>

/// What the tests of the diagram panel share.
namespace oddscope::testing::diagram {

using namespace ui;

using Kind = SceneItem::Kind;
/// The features and the decisions of the box-office example.
enum { Adapted, Cinematography, Famous, Marketing };
inline constexpr int flop = 0;
inline constexpr int hit = 1;

inline Project markupProject() {
    Project project = exampleProject("loan");
    project.network.description = "<script>story</script>";
    project.network[0].label = "<b>Age</b> & %1";
    project.network[1].states[1] = "<i>\"repays\"";
    return project;
}

inline constexpr int tallFeatures = 20;

/// Its diagram has many rows, and labels on its edges, like that of a classifier learned from a table.
inline Project tallProject() {
    Project project{.network = sketchNetwork("Y")};
    project.network[0].table = {0.5, 0.5};
    project.classifier.classes = {0};
    for (int feature = 1; feature <= tallFeatures; ++feature) {
        project.network.variables.push_back({.name = "F" + std::to_string(feature),
                                             .states = {"low", "middle", "high"},
                                             .parents = {0},
                                             .table = {0.5, 0.3, 0.2, 0.2, 0.3, 0.5}});
        project.classifier.features.push_back(feature);
    }
    return project;
}

inline void click(DiagramView& view, QPointF point) {
    QTest::mouseClick(&view, Qt::LeftButton, {}, point.toPoint());
    settle();
}

/// The first edge for this state in a feature's row.
inline int edgeOf(const DiagramScene& scene, int feature, int state) {
    const auto edge = std::ranges::find_if(scene.edges, [&](const SceneEdge& each) {
        return scene.rows[scene.items[each.from].row].feature == feature && std::ranges::count(each.states, state) > 0;
    });
    return static_cast<int>(edge - scene.edges.begin());
}

inline void clickEdge(DiagramView& view, int edge) {
    click(view, edgePath(view.stage().scene->edges.at(edge), view.camera()).pointAtPercent(0.45));
}

/// A diagram panel by itself, on a compiled project.
struct Bench {
    explicit Bench(Project project, const Instance& instance = {}) {
        document.replace(std::move(project));
        compileAndWait(document);
        if (!instance.empty()) {
            document.subject().setInstance(instance);
        }
        showAndSettle(panel, {800, 600});
    }

    const DiagramScene& scene() const { return *view.stage().scene; }
    const Lighting& lighting() const { return view.stage().lighting; }
    const Diagram& diagram() const { return *document.compilation()->diagram; }
    QString status() const { return child<QLabel>(panel, "diagramSize")->text(); }
    QPointF pointOf(int item) const { return view.camera().map(scene().items.at(item).centre); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        view.setFocus();
        QTest::keyClick(&view, key, modifiers);
        settle();
    }
    void trigger(const char* action) {
        child<QAction>(panel, action)->trigger();
        settle();
    }
    void highlight(const Highlight& highlight) {
        document.pointing().setHighlight(highlight);
        settle();
    }

    using Edges = std::set<std::pair<Node, Node>>;
    Edges lit(bool Light::* flag) const {
        Edges edges;
        for (std::size_t index = 0; index < scene().edges.size(); ++index) {
            if (lighting().edges[index].*flag) {
                const Passage passage = scene().passageOf(scene().edges[index]);
                edges.emplace(passage.node, *passage.child);
            }
        }
        return edges;
    }
    Edges edgesOf(const std::vector<Instance>& instances) const {
        Edges edges;
        for (const Instance& instance : instances) {
            const std::vector<Node> path = pathOf(diagram(), instance);
            for (std::size_t step = 1; step < path.size(); ++step) {
                edges.emplace(path[step - 1], path[step]);
            }
        }
        return edges;
    }

    Document document;
    DiagramPanel panel{document};
    DiagramView& view = *child<DiagramView>(panel, "diagramView");
};

} // namespace oddscope::testing::diagram
