#include "ui/report/pdf_pages.h"

#include <QAbstractTextDocumentLayout>
#include <QLocale>
#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr int footerHeight = 28;
constexpr double usualPointSize = 9;
constexpr double smallestPointSize = 7;

QFont paperFont(double pointSize) {
    QFont font;
    font.setPointSizeF(pointSize);
    font.setStyleStrategy(QFont::PreferNoShaping); // a ligature would come out of a search or a copy as another letter
    return font;
}

/// Shrunk to the room, and turned on its side if it is far too wide to be read upright.
Painting fittedTo(const QSizeF& room, const Painting& painting) {
    const auto scaleOf = [&](QSizeF size) {
        return std::min({1.0, room.width() / size.width(), room.height() / size.height()});
    };
    const double upright = scaleOf(painting.size);
    const bool turned = upright < 0.5 && scaleOf(painting.size.transposed()) > 1.15 * upright;
    const QSizeF size = turned ? painting.size.transposed() : painting.size;
    return {size * scaleOf(size), painting.title, [painting, turned, scale = scaleOf(size)](QPainter& painter) {
                painter.scale(scale, scale);
                if (turned) {
                    painter.translate(0, painting.size.width());
                    painter.rotate(-90);
                }
                painting.paint(painter);
            }};
}

} // namespace

PdfPages::PdfPages(const QString& title) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setTitle(title);
    writer_.setCreator(QStringLiteral("Oddscope"));
    writer_.setResolution(96);
    writer_.setPageSize(
        QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4));
    writer_.setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
    painter_.begin(&writer_);
}

QSizeF PdfPages::textArea() const {
    return QSize(writer_.width(), writer_.height() - footerHeight);
}

void PdfPages::add(const Markup& markup, const std::vector<Painting>& paintings, bool squeeze, const Control& control) {
    // A blank image keeps the room, and the painting goes over it, so that it stays a vector drawing.
    QImage blank(1, 1, QImage::Format_RGB32);
    blank.fill(Qt::white);
    std::vector<Painting> fitted;
    QStringList images;
    for (const Painting& painting : paintings) {
        fitted.push_back(fittedTo({textArea().width() - 2, 0.85 * textArea().height()}, painting));
        // Qt takes the size of an image to be in pixels of the screen.
        const QSize kept = (fitted.back().size * blank.logicalDpiY() / writer_.resolution()).toSize();
        images << QStringLiteral(R"(<img src="blank" width="%1" height="%2">)").arg(kept.width()).arg(kept.height());
    }
    QTextDocument text;
    text.documentLayout()->setPaintDevice(&writer_);
    text.setDocumentMargin(0);
    text.addResource(QTextDocument::ImageResource, QUrl("blank"), blank);
    const auto setIn = [&](double pointSize) {
        control.check();
        text.setDefaultFont(paperFont(pointSize));
        text.setHtml(markup(images));
        text.setTextWidth(textArea().width());
    };
    setIn(usualPointSize);
    for (int halfPoints = 1; squeeze && text.size().height() > textArea().height(); ++halfPoints) {
        const double smaller = usualPointSize - 0.5 * halfPoints;
        squeeze = smaller >= smallestPointSize;
        setIn(squeeze ? smaller : usualPointSize);
    }
    for (const PageBands& bands : breakIntoPages(text, textArea().height())) {
        control.check();
        if (pages_++ > 0) {
            writer_.newPage();
        }
        double y = 0;
        for (const TextBand& band : bands) {
            paintBand(text, band, y, fitted);
            y += band.height();
        }
        painter_.setFont(paperFont(usualPointSize));
        painter_.drawText(QRectF({0, textArea().height()}, QSizeF(textArea().width(), footerHeight)),
                          Qt::AlignHCenter | Qt::AlignBottom, QLocale().toString(pages_));
    }
}

void PdfPages::paintBand(const QTextDocument& text, const TextBand& band, double y,
                         const std::vector<Painting>& paintings) {
    const QRectF part(0, band.top, textArea().width(), band.height());
    painter_.save();
    painter_.translate(0, y - band.top);
    painter_.setClipRect(part);
    // A line that only touches the edge would be written too, unseen, and a search would find it twice.
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = part.adjusted(0, 3, 0, -3);
    text.documentLayout()->draw(&painter_, context);
    auto painting = paintings.begin();
    for (QTextBlock block = text.begin(); block.isValid() && painting != paintings.end(); block = block.next()) {
        if (!block.begin().fragment().charFormat().isImageFormat()) {
            continue;
        }
        if (const QRectF box = text.documentLayout()->blockBoundingRect(block); part.contains(box.center())) {
            painter_.save();
            painter_.translate((part.width() - painting->size.width()) / 2, box.top());
            painting->paint(painter_);
            painter_.restore();
        }
        ++painting;
    }
    painter_.restore();
}

QByteArray PdfPages::finish() {
    painter_.end();
    return buffer_.data();
}

} // namespace oddscope::ui
