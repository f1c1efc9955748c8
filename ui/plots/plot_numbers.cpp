#include "ui/plots/plot_numbers.h"

#include "core/base/message.h"
#include "core/formats/csv_writer.h"
#include "ui/common/text.h"
#include "ui/plots/custom_plot.h"
#include "ui/plots/scene3d.h"

namespace oddscope::ui {
namespace {

std::string cellText(const QVariant& cell) {
    if (cell.typeId() != QMetaType::Double) {
        return toStd(cell.toString());
    }
    return std::isfinite(cell.toDouble()) ? formatNumber(cell.toDouble()) : std::string();
}

void addCells(PlotNumbers& numbers, const QCPColorMap& map) {
    QCPColorMapData* cells = map.data();
    numbers.header.resize(4);
    numbers.header[3] = map.name();
    for (int column = 0; column < cells->keySize(); ++column) {
        for (int row = 0; row < cells->valueSize(); ++row) {
            double key = 0;
            double value = 0;
            cells->cellToCoord(column, row, &key, &value);
            numbers.rows.append({map.name(), key, value, cells->cell(column, row)});
        }
    }
}

} // namespace

PlotNumbers numbersOf(const QCustomPlot& plot) {
    PlotNumbers numbers;
    numbers.header = QStringList{QCoreApplication::translate("oddscope::ui::Plot", "series"), {}, {}};
    // QCustomPlot's accessors are not const, though they change nothing.
    auto& source = const_cast<QCustomPlot&>(plot);
    for (int index = 0; index < source.plottableCount(); ++index) {
        QCPAbstractPlottable* series = source.plottable(index);
        if (!series->visible() || series->name().isEmpty()) {
            continue;
        }
        numbers.header[1] = series->keyAxis()->label();
        numbers.header[2] = series->valueAxis()->label();
        if (const auto* map = qobject_cast<QCPColorMap*>(series)) {
            addCells(numbers, *map);
        } else if (const QCPPlottableInterface1D* points = series->interface1D()) {
            for (int point = 0; point < points->dataCount(); ++point) {
                numbers.rows.append({series->name(), points->dataMainKey(point), points->dataMainValue(point)});
            }
        }
    }
    return numbers;
}

PlotNumbers numbersOf(const Scene3d& scene) {
    PlotNumbers numbers;
    numbers.header = QStringList{QCoreApplication::translate("oddscope::ui::Plot", "series"), scene.axes[0].title,
                                 scene.axes[1].title, scene.axes[2].title,
                                 QCoreApplication::translate("oddscope::ui::Plot", "note")};
    const auto add = [&](const QString& name, std::span<const Point3> points, const QString& note = {}) {
        for (const Point3& point : points) {
            if (!name.isEmpty()) {
                numbers.rows.append({name, point.x, point.y, point.z, note});
            }
        }
    };
    for (const Surface3d& surface : scene.surfaces) {
        add(surface.name, surface.points);
    }
    for (const Facet3d& facet : scene.facets) {
        add(facet.name, facet.corners);
    }
    for (const Line3d& line : scene.lines) {
        for (const Segment3d& segment : line.segments) {
            add(line.name, segment);
        }
    }
    for (const Marker3d& marker : scene.markers) {
        add(marker.name, {&marker.at, 1}, marker.toolTip);
    }
    return numbers;
}

QByteArray toCsv(const PlotNumbers& numbers) {
    std::string text;
    std::vector<std::string> cells;
    for (const QString& title : numbers.header) {
        cells.push_back(toStd(title));
    }
    appendCsvRow(text, cells);
    for (const QVariantList& row : numbers.rows) {
        for (qsizetype column = 0; column < numbers.header.size(); ++column) {
            cells[column] = cellText(row.value(column));
        }
        appendCsvRow(text, cells);
    }
    return QByteArray::fromStdString(text);
}

} // namespace oddscope::ui
