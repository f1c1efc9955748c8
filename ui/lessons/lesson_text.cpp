#include "ui/lessons/lesson_text.h"

#include <QEvent>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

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
    text.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    removePicturesAndLinks(text);
    setText(text.toHtml());
}

void LessonText::changeEvent(QEvent* event) {
    QLabel::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        setMarkdown(QString(markdown_));
    }
}

} // namespace oddscope::ui
