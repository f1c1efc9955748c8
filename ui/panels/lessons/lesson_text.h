#pragma once

#include <QLabel>

namespace oddscope::ui {

/// Shows a lesson's Markdown with its mathematics. HTML stays text, pictures are dropped and links lead nowhere, so
/// nothing is ever loaded.
class LessonText : public QLabel {
public:
    explicit LessonText(const QString& markdown = {});
    void setMarkdown(const QString& markdown);

protected:
    void changeEvent(QEvent* event) override;

private:
    QString markdown_;
};

} // namespace oddscope::ui
