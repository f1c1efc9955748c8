#pragma once

#include "core/base/control.h"
#include "ui/common/painting.h"
#include "ui/report/page_breaks.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace oddscope::ui {

/// Sets rich text and vector drawings on the numbered pages of a PDF file.
class PdfPages {
public:
    /// The text as HTML, given the image element that stands for each of its paintings.
    using Markup = std::function<QString(const QStringList& images)>;

    explicit PdfPages(const QString& title);

    /// Starts on a new page. With `squeeze` the type gets smaller if that makes one page enough.
    void add(const Markup& markup, const std::vector<Painting>& paintings, bool squeeze, const Control& control);
    QByteArray finish();

private:
    QSizeF textArea() const;
    /// With its top at `y` on the page.
    void paintBand(const QTextDocument& text, const TextBand& band, double y, const std::vector<Painting>& paintings);

    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPainter painter_;
    int pages_ = 0;
};

} // namespace oddscope::ui
