#pragma once

#include "core/compile/blocks/subclassifier.h"
#include "ui/panels/algorithm/ratio_scale.h"

#include <QWidget>

namespace oddscope::ui {

/// Figure 4 of Shih, Choi and Darwiche (2019): the remaining instances as dots on a line of likelihood ratios, with the
/// equivalence interval between the two decisions and the coefficient in it. A narrow interval gets a close-up below.
/// Dragging or the arrow keys try another coefficient.
class IntervalView : public QWidget {
    Q_OBJECT

public:
    IntervalView();

    /// `ratio` names the axis.
    void setLine(RatioLine line, std::optional<double> tried, QStringList decisions, QString ratio);
    const RatioLine& line() const { return line_; }
    /// Where a ratio lies in the lowest band.
    QPointF placeOf(double ratio) const;
    QSize minimumSizeHint() const override;

signals:
    /// Nothing stands for the subclassifier's own.
    void coefficientTried(std::optional<double> coefficient);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Band {
        QRectF box;
        RatioScale scale;
        bool closeUp = false;
    };

    double coefficient() const { return tried_.value_or(line_.coefficient); }
    QString ratioText(double ratio) const;
    /// The whole line, and then the close-up if there is one.
    std::vector<Band> bands() const;
    void paintLegend(QPainter& painter) const;
    void paintBand(QPainter& painter, const Band& band, bool withNumbers) const;
    void paintDots(QPainter& painter, const Band& band) const;
    /// Moves the text sideways as far as needed to stay in view.
    void paintLabel(QPainter& painter, const QString& text, double x, double top, double shareLeftOfX) const;

    RatioLine line_;
    std::optional<double> tried_;
    QStringList decisions_;
    QString ratio_;
    std::size_t draggedBand_ = 0;
};

} // namespace oddscope::ui
