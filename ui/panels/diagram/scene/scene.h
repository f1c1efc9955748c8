#pragma once

#include "core/diagram/traffic.h"
#include "ui/document/focusing.h"
#include "ui/layout/graph_layout.h"

#include <QFont>
#include <QRectF>
#include <QStringList>

namespace oddscope::ui {

/// Scenes are measured for type of this many pixels, and scaled when they are painted.
inline constexpr int sceneFontPixels = 12;

/// A textbook has one sink per class, the feature's name in each node, no pies, and “no” on the left.
enum class DiagramStyle { Usual, Textbook };

struct SceneItem {
    enum class Kind {
        Test,
        Fold,
        Sink,
        SinkCopy ///< ends one edge that would otherwise run far down to its sink
    };

    Kind kind = Kind::Test;
    Node node = 0;
    int row = 0;
    int entry = -1; ///< the first edge that leads here, if any does
    QString text;
    QSizeF size;
    QPointF centre;
    double magnification = 1; ///< already in `size`
    std::size_t foldedNodes = 0;
    Outcomes traffic;
};

struct SceneEdge {
    int from = 0; ///< items
    int to = 0;
    std::vector<int> states;
    bool dashed = false;
    QString label; ///< empty for a feature with two states, except in a textbook
    QSizeF labelSize;
    QPointF labelCentre;
    QPolygonF curve; ///< as in GraphLayout
    Outcomes traffic;
};

struct SceneRow {
    int feature = 0;
    QString name;
    QStringList states;
    std::optional<int> dashedState; ///< if there are two
    double y = 0;
    std::optional<int> block; ///< if the diagram was compiled by blocks and is still in their order
};

/// An excerpt of a diagram, measured, counted and laid out. It is made in a job and never changes afterwards.
struct DiagramScene {
    CompilationPtr compilation;
    std::vector<Node> open;
    std::vector<SceneItem> items; ///< the root first, and each after the source of its entry
    std::vector<SceneEdge> edges;
    std::vector<SceneRow> rows; ///< the features that the diagram tests; the sinks' row comes after them
    QStringList untested;       ///< the names of the other features
    QString className;
    QStringList decisionNames;
    QFont font;
    DiagramStyle style = DiagramStyle::Usual;
    bool labelled = false; ///< whether any edge has a label
    double rowPitch = 60;
    double flattest = 1; ///< the least ratio of the vertical scale to that of the glyphs, before rows would touch
    double sinkY = 0;
    QRectF bounds;
    LayoutGraph graph;
    GraphLayout layout;
    FocusPtr focus; ///< whose compilation this is; null for a whole diagram

    const Diagram& diagram() const { return *compilation->diagram; }
    bool textbook() const { return style == DiagramStyle::Textbook; }
    bool inBlocks() const { return !rows.empty() && rows.front().block; }
    bool folded() const { return open.size() < diagram().decisionNodeCount(); }
    QString sinkName(Node sink) const;
    /// The item of a node, which for a sink is not a copy; -1 if it is not drawn.
    int itemOf(Node node) const;
    Passage passageOf(const SceneEdge& edge) const { return {items[edge.from].node, items[edge.to].node}; }
    /// One per item, and then one per edge.
    std::vector<Passage> passages() const;
};
using ScenePtr = std::shared_ptr<const DiagramScene>;

/// Everything but the positions. `open` and `folds` are those of an Excerpt.
DiagramScene describeScene(const CompilationPtr& compilation, const std::vector<Node>& open,
                           const std::vector<Node>& folds, QFont font, DiagramStyle style, const Control& control);

} // namespace oddscope::ui
