#include "ui/common/painting.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {

QByteArray Painting::toPng() const {
    constexpr double mostPixels = 50e6;
    constexpr double longestSide = 32000; // the most that Qt can paint on
    const double scale = std::min({2.0, std::sqrt(mostPixels / (size.width() * size.height())),
                                   longestSide / std::max(size.width(), size.height())});
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray Painting::toSvg() const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size.toSize());
    generator.setViewBox(QRectF({}, size));
    generator.setTitle(QStringLiteral("Oddscope")); // Qt does not escape the title, so it holds no name
    generator.setDescription({});
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    return buffer.data();
}

QByteArray Painting::toPdf() const {
    constexpr double longestSide = 14000; // PDF readers stop at 200 inches
    const double scale = std::min(1.0, longestSide / std::max(size.width(), size.height()));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Oddscope"));
    writer.setResolution(72);
    writer.setPageSize(QPageSize(size * scale, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    return buffer.data();
}

QByteArray Painting::toFile(const QString& path) const {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return suffix == "svg" ? toSvg() : suffix == "pdf" ? toPdf() : toPng();
}

QList<FileType> Painting::fileTypes() {
    return {{QCoreApplication::translate("Painting", "SVG drawing"), {"svg"}},
            {QCoreApplication::translate("Painting", "PDF document"), {"pdf"}},
            {QCoreApplication::translate("Painting", "PNG image"), {"png"}}};
}

} // namespace oddscope::ui
