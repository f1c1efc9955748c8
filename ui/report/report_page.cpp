#include "ui/report/report_page.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// What Qt's rich text understands, as well as a browser.
constexpr auto sharedStyle = R"(
body { color: #1d2128; }
h2 { color: #0b4f80; margin-top: 26px; margin-bottom: 6px; }
h3 { margin-top: 14px; margin-bottom: 2px; }
p { margin-top: 6px; margin-bottom: 6px; }
li { margin-top: 2px; }
table { border-collapse: collapse; margin-top: 6px; margin-bottom: 6px; }
th { background-color: #eef1f5; }
th, td { padding: 3px 10px; border-bottom: 1px solid #d5d9e0; }
.note { color: #59616e; font-size: small; }
)";

constexpr auto browserStyle = R"(
body { background: #fff; font: 15px/1.45 system-ui, sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em; }
img { max-width: 100%; height: auto; }
td { font-variant-numeric: tabular-nums; }
h2, h3 { break-after: avoid; }
)";

QString toMarkup(const Sentence& sentence) {
    QString markup;
    qsizetype done = 0;
    for (const auto& [start, length] : sentence.emphasised) {
        markup += sentence.text.mid(done, start - done).toHtmlEscaped() + "<b>" +
                  sentence.text.mid(start, length).toHtmlEscaped() + "</b>";
        done = start + length;
    }
    return markup + sentence.text.mid(done).toHtmlEscaped();
}

/// Of the first line, which may have been pushed to the next page.
QPointF placeOf(const QTextBlock& block) {
    const QPointF corner = block.document()->documentLayout()->blockBoundingRect(block).topLeft();
    return corner + QPointF(0, block.layout()->lineCount() > 0 ? block.layout()->lineAt(0).y() : 0);
}

/// Qt knows no "break-after: avoid".
void keepHeadingsWithTheirText(QTextDocument& text) {
    const auto pageOf = [&](const QTextBlock& block) {
        return qFloor((placeOf(block).y() + 1) / text.pageSize().height());
    };
    for (QTextBlock block = text.begin().next(); block.next().isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && pageOf(block) != pageOf(block.next())) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(format);
            text.setPageSize(text.pageSize()); // lays all out anew; a partial layout can lose paragraphs
        }
    }
}

/// Of the document's one image.
QPointF imagePlace(const QTextDocument& text) {
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        if (block.begin().fragment().charFormat().isImageFormat()) {
            return placeOf(block);
        }
    }
    return {};
}

} // namespace

ReportPage::ReportPage(QString title, Picture picture) : title_(std::move(title)), picture_(std::move(picture)) {
    addElement("h1", title_);
}

void ReportPage::addElement(const QString& tag, const QString& text, const QString& attributes) {
    body_ += QStringLiteral("<%1%2>%3</%1>\n").arg(tag, attributes, text.toHtmlEscaped());
}

void ReportPage::addHeading(const QString& text) {
    addElement("h2", text);
}

void ReportPage::addSubheading(const QString& text) {
    addElement("h3", text);
}

void ReportPage::addParagraph(const QString& text) {
    addElement("p", text);
}

void ReportPage::addNote(const QString& text) {
    addElement("p", text, " class=\"note\"");
}

void ReportPage::addList(const QList<Sentence>& sentences) {
    body_ += "<ul>\n";
    for (const Sentence& sentence : sentences) {
        body_ += "<li>" + toMarkup(sentence) + "</li>\n";
    }
    body_ += "</ul>\n";
}

void ReportPage::addTable(const QList<QStringList>& rows, int firstNumberColumn) {
    for (const QStringList& row : rows) {
        const bool head = &row == &rows.front();
        body_ += head ? "<table><thead><tr>\n" : "<tr>\n";
        for (int column = 0; column < row.size(); ++column) {
            addElement(head ? "th" : "td", row[column],
                       column < firstNumberColumn ? " align=\"left\"" : " align=\"right\"");
        }
        body_ += head ? "</tr></thead>\n" : "</tr>\n";
    }
    body_ += "</table>\n";
}

void ReportPage::addPicture() {
    pictureAt_ = body_.size();
}

QString ReportPage::markup(const QString& image, const QString& moreStyle) const {
    return QStringLiteral("<!DOCTYPE html>\n<html lang=\"%1\">\n<head>\n<meta charset=\"utf-8\">\n"
                          "<meta name=\"viewport\" content=\"width=device-width\">\n<title>%2</title>\n"
                          "<style>%3</style>\n</head>\n<body>\n%4<p>%5</p>\n%6</body>\n</html>\n")
        .arg(QLocale().bcp47Name(), title_.toHtmlEscaped(), sharedStyle + moreStyle, body_.left(pictureAt_), image,
             body_.mid(pictureAt_));
}

QByteArray ReportPage::toHtml() const {
    const QString image = QStringLiteral(R"(<img alt="%1" width="%2" src="data:image/svg+xml;base64,%3">)")
                              .arg(tr("The ordered decision diagram").toHtmlEscaped(),
                                   QString::number(qRound(picture_.size().width())), picture_.toSvg().toBase64());
    return markup(image, browserStyle).toUtf8();
}

QByteArray ReportPage::toPdf() const {
    constexpr int footerHeight = 28;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title_);
    writer.setCreator(QStringLiteral("Oddscope"));
    writer.setResolution(96);
    writer.setPageSize(
        QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
    const QSizeF page(writer.width(), writer.height() - footerHeight);

    // A blank image keeps the room, and the diagram is painted over it, so that it stays a vector drawing.
    const QSizeF size = picture_.size();
    const double scale = std::min({1.0, (page.width() - 2) / size.width(), 0.85 * page.height() / size.height()});
    QImage blank(1, 1, QImage::Format_RGB32);
    blank.fill(Qt::white);
    // Qt takes the size of an image to be in pixels of the screen.
    const QSizeF kept = size * scale * blank.logicalDpiY() / writer.resolution();
    QTextDocument text;
    text.documentLayout()->setPaintDevice(&writer);
    QFont font = text.defaultFont();
    font.setPointSizeF(9);
    text.setDefaultFont(font);
    text.setDocumentMargin(0);
    text.addResource(QTextDocument::ImageResource, QUrl("blank"), blank);
    text.setHtml(markup(QStringLiteral(R"(<img src="blank" width="%1" height="%2">)")
                            .arg(qRound(kept.width()))
                            .arg(qRound(kept.height())),
                        {}));
    text.setPageSize(page);
    keepHeadingsWithTheirText(text);

    QPainter painter(&writer);
    for (int index = 0; index < text.pageCount(); ++index) {
        if (index > 0) {
            writer.newPage();
        }
        const QRectF part(QPointF(0, index * page.height()), page);
        painter.save();
        painter.translate(-part.topLeft());
        painter.setClipRect(part);
        // A line that only touches the edge would be written too, unseen, and a search would find it twice.
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = part.adjusted(0, 3, 0, -3);
        text.documentLayout()->draw(&painter, context);
        if (const QPointF place = imagePlace(text); part.contains(place + QPointF(1, 1))) {
            painter.translate(place);
            painter.scale(scale, scale);
            picture_.paint(painter);
        }
        painter.restore();
        painter.setFont(font);
        painter.drawText(QRectF(0, page.height(), page.width(), footerHeight), Qt::AlignHCenter | Qt::AlignBottom,
                         QLocale().toString(index + 1));
    }
    painter.end();
    return buffer.data();
}

} // namespace oddscope::ui
