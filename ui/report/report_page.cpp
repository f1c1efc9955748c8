#include "ui/report/report_page.h"

#include "ui/report/pdf_pages.h"

#include <QLocale>

namespace oddscope::ui {
namespace {

/// What Qt's rich text understands, as well as a browser.
constexpr auto sharedStyle = R"(
body { color: #1d2128; }
h1 { margin-top: 0; margin-bottom: 0; }
h2 { color: #0b4f80; font-size: large; margin-top: 14px; margin-bottom: 2px; }
h3 { font-size: medium; margin-top: 12px; margin-bottom: 2px; }
p { margin-top: 5px; margin-bottom: 5px; }
ul { margin-top: 2px; margin-bottom: 2px; }
li { margin-top: 2px; }
table { border-collapse: collapse; margin-top: 6px; margin-bottom: 6px; }
th { background-color: #eef1f5; }
th, td { padding: 3px 10px; border-bottom: 1px solid #d5d9e0; }
.headline { color: #0b4f80; font-size: x-large; font-weight: bold; margin-top: 12px; }
.label { color: #0b4f80; font-weight: bold; }
.note { color: #59616e; font-size: small; }
)";

/// A screen has room to spare, and a narrow one scrolls a table by itself.
constexpr auto browserStyle = R"(
body { background: #fff; font: 15px/1.45 system-ui, sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em; }
h2 { font-size: 1.3em; margin-top: 1.5em; }
h3 { margin-top: 1.3em; }
h2, h3 { break-after: avoid; }
p, ul { margin-top: 0.6em; margin-bottom: 0.6em; overflow-wrap: break-word; }
li { margin-top: 0.35em; }
table { margin-top: 1em; margin-bottom: 1.4em; }
td { font-variant-numeric: tabular-nums; }
img { max-width: 100%; height: auto; }
section + section { break-before: page; margin-top: 3em; }
@media screen {
  section + section { border-top: 2px solid #d5d9e0; }
  table, .large { display: block; overflow-x: auto; }
  .large { cursor: zoom-in; }
  .large:focus { cursor: auto; max-height: 90vh; }
  .large:focus img { max-width: none; }
}
)";

/// Pictures are drawn to suit the type on paper, which is smaller.
constexpr double pictureScaleInBrowser = 1.25;
/// A wider one cannot be read across the page, so a click enlarges it to this scale.
constexpr double widestPlainPicture = 1200;
constexpr double enlargedScale = 0.85;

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

} // namespace

ReportPage::ReportPage(QString title) : title_(std::move(title)) {
    addElement("h1", title_);
}

void ReportPage::startPage() {
    chapters_.emplace_back();
}

void ReportPage::addElement(const QString& tag, const QString& text, const QString& attributes) {
    body() += QStringLiteral("<%1%2>%3</%1>\n").arg(tag, attributes, text.toHtmlEscaped());
}

void ReportPage::addHeadline(const QString& text) {
    addElement("p", text, " class=\"headline\"");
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

void ReportPage::addLabelled(const QString& label, const Sentence& sentence) {
    body() += "<p><span class=\"label\">" + label.toHtmlEscaped() + "</span> " + toMarkup(sentence) + "</p>\n";
}

void ReportPage::addNote(const QString& text) {
    addElement("p", text, " class=\"note\"");
}

void ReportPage::addList(const QList<Sentence>& sentences) {
    if (sentences.isEmpty()) {
        return;
    }
    body() += "<ul>\n";
    for (const Sentence& sentence : sentences) {
        body() += "<li>" + toMarkup(sentence) + "</li>\n";
    }
    body() += "</ul>\n";
}

void ReportPage::addTable(const QList<QStringList>& rows, int firstNumberColumn) {
    for (const QStringList& row : rows) {
        const bool head = &row == &rows.front();
        body() += head ? "<table><thead><tr>\n" : "<tr>\n";
        for (int column = 0; column < row.size(); ++column) {
            addElement(head ? "th" : "td", row[column],
                       column < firstNumberColumn ? " align=\"left\"" : " align=\"right\"");
        }
        body() += head ? "</tr></thead>\n" : "</tr>\n";
    }
    body() += "</table>\n";
}

void ReportPage::addPicture(const Painting& painting, const QString& description) {
    chapters_.back().figures.push_back({painting, description, body().size()});
}

QString ReportPage::Chapter::withImages(const std::function<QString(std::size_t)>& image) const {
    QString whole = body;
    for (std::size_t figure = figures.size(); figure-- > 0;) {
        whole.insert(figures[figure].place, "<p>" + image(figure) + "</p>\n");
    }
    return whole;
}

QString ReportPage::markup(const QString& body, const QString& moreStyle) const {
    return QStringLiteral("<!DOCTYPE html>\n<html lang=\"%1\">\n<head>\n<meta charset=\"utf-8\">\n"
                          "<meta name=\"viewport\" content=\"width=device-width\">\n<title>%2</title>\n"
                          "<style>%3</style>\n</head>\n<body>\n%4</body>\n</html>\n")
        .arg(QLocale().bcp47Name(), title_.toHtmlEscaped(), sharedStyle + moreStyle, body);
}

QByteArray ReportPage::toHtml() const {
    QString sections;
    for (const Chapter& chapter : chapters_) {
        const auto image = [&](std::size_t index) {
            const Figure& figure = chapter.figures[index];
            const bool large = figure.painting.size.width() > widestPlainPicture;
            const double width = figure.painting.size.width() * (large ? enlargedScale : pictureScaleInBrowser);
            const QString element = QStringLiteral(R"(<img alt="%1" width="%2" src="data:image/svg+xml;base64,%3">)")
                                        .arg(figure.description.toHtmlEscaped(), QString::number(qRound(width)),
                                             figure.painting.toSvg().toBase64());
            return large ? QStringLiteral(R"(<span class="large" tabindex="0">%1</span>)").arg(element) : element;
        };
        sections += "<section>\n" + chapter.withImages(image) + "</section>\n";
    }
    return markup(sections, browserStyle).toUtf8();
}

QByteArray ReportPage::toPdf(const Control& control) const {
    PdfPages pages(title_);
    for (const Chapter& chapter : chapters_) {
        std::vector<Painting> paintings;
        for (const Figure& figure : chapter.figures) {
            paintings.push_back(figure.painting);
        }
        const auto markupWith = [&](const QStringList& images) {
            return markup(chapter.withImages([&](std::size_t index) { return images[qsizetype(index)]; }), {});
        };
        pages.add(markupWith, paintings, &chapter == &chapters_.front(), control);
    }
    return pages.finish();
}

} // namespace oddscope::ui
