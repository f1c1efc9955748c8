#pragma once

#include "ui/layout/graph_layout.h"

namespace oddscope::ui {

/// A curve for GraphLayout::curves.
QPolygonF straightCurve(QPointF from, QPointF to);

/// Centred rows and straight edges: what keeps the window usable without Graphviz, and on graphs too large for it.
GraphLayout plainLayout(const LayoutGraph& graph);

} // namespace oddscope::ui
