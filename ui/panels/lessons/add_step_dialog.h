#pragma once

#include "core/lessons/authoring.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace oddscope::ui {

class Banner;
class Document;
class Theatre;

/// Asks for a title and some words, and appends what `window` shows to a lesson file.
class AddStepDialog : public QDialog {
    Q_OBJECT

public:
    AddStepDialog(Document& document, const Theatre& theatre, QWidget& window);

    void accept() override;

signals:
    void added(const QString& lessonPath);

private:
    Document& document_;
    lessons::NewStep step_;
    Banner* problem_;
    QLineEdit* file_;
    QLineEdit* title_;
    QPlainTextEdit* words_;
};

} // namespace oddscope::ui
