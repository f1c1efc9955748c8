#pragma once

#include <QColor>
#include <QStringList>

namespace oddscope::ui {

/// Typesets a small part of TeX's notation as Qt's rich text. What it does not know is shown as it was typed.
/// A formula on a line of its own has real fraction bars, in the colour `ink`.
QString typeset(const QString& formula, bool displayed = false, const QColor& ink = Qt::black);

/// Keeps the formulas between dollar signs away from the Markdown reader, which would take "_" and "*" for emphasis.
class Mathematics {
public:
    Mathematics(const QString& markdown, const QColor& ink);

    /// With a placeholder for each formula.
    const QString& markdown() const { return markdown_; }
    /// Puts the formulas into the HTML that was made from markdown().
    QString fillIn(QString html) const;

private:
    QString markdown_;
    QStringList formulas_;
};

} // namespace oddscope::ui
