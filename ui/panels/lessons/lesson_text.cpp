#include "ui/panels/lessons/lesson_text.h"

#include "ui/panels/lessons/mathematics.h"

#include <QEvent>
#include <QFontMetricsF>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextList>

namespace oddscope::ui {
namespace {

void removePicturesAndLinks(QTextDocument& text) {
    QTextCursor cursor(&text);
    for (cursor.movePosition(QTextCursor::End); cursor.position() > 0; cursor.setPosition(cursor.selectionStart())) {
        const QTextCharFormat format = cursor.charFormat();
        cursor.setPosition(cursor.position() - 1, QTextCursor::KeepAnchor);
        if (format.isImageFormat() && cursor.selectedText() == QChar(QChar::ObjectReplacementCharacter)) {
            cursor.removeSelectedText();
        } else if (format.hasProperty(QTextFormat::AnchorHref)) {
            cursor.setCharFormat({});
        }
    }
}

/// Qt's own spacing is for wide pages of reference text.
void spaceForReading(QTextDocument& text) {
    const double line = QFontMetricsF(text.defaultFont()).height();
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
        format.setTopMargin(0);
        format.setBottomMargin(!block.next().isValid()                       ? 0
                               : block.textList() && block.next().textList() ? 0.25 * line
                                                                             : 0.6 * line);
        if (QTextList* list = block.textList(); list && list->format().indent() <= 1) {
            QTextListFormat flush = list->format();
            flush.setIndent(0);
            list->setFormat(flush);
            format.setLeftMargin(1.3 * line);
        }
        QTextCursor(block).setBlockFormat(format);
    }
}

} // namespace

LessonText::LessonText(const QString& markdown) {
    setWordWrap(true);
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setMarkdown(markdown);
}

void LessonText::setMarkdown(const QString& markdown) {
    markdown_ = markdown;
    QTextDocument text;
    text.setDefaultFont(font());
    const Mathematics mathematics(markdown, palette().color(QPalette::Text));
    text.setMarkdown(mathematics.markdown(), {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    removePicturesAndLinks(text);
    spaceForReading(text);
    setText(mathematics.fillIn(text.toHtml().replace(" = ", "&nbsp;=&nbsp;"))); // an equation stays on one line
}

void LessonText::changeEvent(QEvent* event) {
    QLabel::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) {
        setMarkdown(QString(markdown_));
    }
}

} // namespace oddscope::ui
