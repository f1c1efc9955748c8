#pragma once

#include "ui/plots/scene3d.h"

#include <QRectF>

class QPainter;

namespace oddscope::ui {

class Projection;
struct Theme;

/// The three far walls of the cube, with their grid. They lie behind everything in it.
void paintWalls(QPainter& painter, const Projection& projection, const Scene3d& scene, const Theme& look);
/// Ticks, numbers and titles, along edges on the cube's outline, where they cover nothing.
void paintAxes(QPainter& painter, const Projection& projection, const Scene3d& scene, const Theme& look);
/// The room that paintAxes() needs beside and below the cube.
double axisMargin();

/// Paints the named parts in rows from the top of `area`, and returns the height that they take.
/// Without a painter it only measures.
double paintLegend(QPainter* painter, const QRectF& area, const Scene3d& scene, const Theme& look);

} // namespace oddscope::ui
