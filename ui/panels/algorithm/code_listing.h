#pragma once

#include <QWidget>

class QLabel;

namespace oddscope::ui {

/// Pseudocode with the present lines lit.
class CodeListing : public QWidget {
public:
    CodeListing(const char* name, const QString& accessibleName);

    void addHeading(const QString& text);
    void addLine(int depth, const QString& text);
    /// By their numbers, which count from 1.
    void light(const QList<int>& lines);
    const QList<int>& lit() const { return lit_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void indent();

    QList<std::pair<QLabel*, int>> lines_; ///< each with its depth
    QList<int> lit_;
};

} // namespace oddscope::ui
