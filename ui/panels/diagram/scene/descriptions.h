#pragma once

#include "ui/panels/diagram/scene/lighting.h"
#include "ui/panels/diagram/scene/picking.h"

namespace oddscope::ui {

/// What it is, how many instances pass there and how they end, as plain text.
QString describeSpot(const DiagramScene& scene, const Lighting& lighting, Spot spot);

/// The items row by row and from left to right, without the copies of sinks.
std::vector<int> readingOrder(const DiagramScene& scene);
/// For a screen reader: which node an item is, where each of its branches leads, and which the instance takes.
QString spokenName(const DiagramScene& scene, const Lighting& lighting, int item);

/// The number under a sink. Where a cone is lit, every sink counts the cone's instances alone.
QString sinkCount(const DiagramScene& scene, const Lighting& lighting, int item);

/// The first few of `names`, and an ellipsis for any others.
QString abridged(const QStringList& names, const QString& separator);

} // namespace oddscope::ui
