#include "ui/report/pdf_pages.h"

#include <QAbstractTextDocumentLayout>
#include <QLocale>
#include <QTextBlock>
#include <QTextCursor>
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

/// Of the first line, which may have been pushed to the next page.
QPointF placeOf(const QTextBlock& block) {
    const QPointF corner = block.document()->documentLayout()->blockBoundingRect(block).topLeft();
    return corner + QPointF(0, block.layout()->lineCount() > 0 ? block.layout()->lineAt(0).y() : 0);
}

/// Qt knows no "break-after: avoid".
void keepHeadingsWithTheirText(QTextDocument& text, const Control& control) {
    const auto pageOf = [&](const QTextBlock& block) {
        return qFloor((placeOf(block).y() + 1) / text.pageSize().height());
    };
    for (QTextBlock block = text.begin().next(); block.next().isValid(); block = block.next()) {
        // A subheading may follow a heading at once.
        const QTextBlock first = block.next().blockFormat().headingLevel() > 0 ? block.next().next() : block.next();
        if (block.blockFormat().headingLevel() > 0 && first.isValid() && pageOf(block) != pageOf(first)) {
            control.check();
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(format);
            text.setPageSize(text.pageSize()); // lays all out anew; a partial layout can lose paragraphs
        }
    }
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
        text.setPageSize(textArea());
    };
    setIn(usualPointSize);
    for (int halfPoints = 1; squeeze && text.pageCount() > 1; ++halfPoints) {
        const double smaller = usualPointSize - 0.5 * halfPoints;
        squeeze = smaller >= smallestPointSize;
        setIn(squeeze ? smaller : usualPointSize);
    }
    keepHeadingsWithTheirText(text, control);
    for (int index = 0; index < text.pageCount(); ++index) {
        control.check();
        paintPage(text, index, fitted);
    }
}

void PdfPages::paintPage(QTextDocument& text, int index, const std::vector<Painting>& paintings) {
    if (pages_++ > 0) {
        writer_.newPage();
    }
    const QRectF part(QPointF(0, index * textArea().height()), textArea());
    painter_.save();
    painter_.translate(-part.topLeft());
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
        if (const QPointF place = placeOf(block); part.contains(place + QPointF(1, 1))) {
            painter_.save();
            painter_.translate(place);
            painting->paint(painter_);
            painter_.restore();
        }
        ++painting;
    }
    painter_.restore();
    painter_.setFont(paperFont(usualPointSize));
    painter_.drawText(QRectF(0, part.height(), part.width(), footerHeight), Qt::AlignHCenter | Qt::AlignBottom,
                      QLocale().toString(pages_));
}

QByteArray PdfPages::finish() {
    painter_.end();
    return buffer_.data();
}

} // namespace oddscope::ui
