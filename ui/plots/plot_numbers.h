#pragma once

#include <QByteArray>
#include <QList>
#include <QStringList>
#include <QVariantList>

class QCustomPlot;

namespace oddscope::ui {

struct Scene3d;

/// What a plot exports as CSV. A cell is text or a number; a null or not finite one is left empty.
struct PlotNumbers {
    QStringList header;
    QList<QVariantList> rows;
};

/// A row per point of every visible series that has a name, under the axes' labels.
PlotNumbers numbersOf(const QCustomPlot& plot);
/// A row per point of every part that has a name, under the axes' titles.
PlotNumbers numbersOf(const Scene3d& scene);

/// Numbers keep every digit and ignore the locale.
QByteArray toCsv(const PlotNumbers& numbers);

} // namespace oddscope::ui
