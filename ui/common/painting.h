#pragma once

#include "ui/common/file_dialogs.h"

#include <QSizeF>

#include <functional>

class QPainter;

namespace oddscope::ui {

/// Something that paints itself, on its way into a file. It may be used in a job.
struct Painting {
    QSizeF size; ///< in units of a screen pixel
    QString title;
    std::function<void(QPainter&)> paint;

    /// At twice the size, or less where that would pass 50 megapixels.
    QByteArray toPng() const;
    QByteArray toSvg() const;
    QByteArray toPdf() const;
    /// In that of fileTypes() which the path's suffix names.
    QByteArray toFile(const QString& path) const;

    static QList<FileType> fileTypes();
};

} // namespace oddscope::ui
