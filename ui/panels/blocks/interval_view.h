#pragma once

#include "core/compile/blocks/subclassifier.h"

#include <QCoreApplication>
#include <QWidget>

namespace oddscope::ui {

/// Figure 4 of Shih, Choi and Darwiche (2019): the remaining instances as dots on a line of likelihood ratios, with the
/// equivalence interval between the two decisions and the subclassifier's coefficient in it.
class IntervalView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::IntervalView)

public:
    IntervalView();

    /// `ratio` names the axis.
    void setLine(RatioLine line, QStringList decisions, QString ratio);
    const RatioLine& line() const { return line_; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// On a logarithmic scale, with 0 and infinity at the two ends.
    double placeOf(double ratio) const;
    void paintLegend(QPainter& painter) const;
    /// Moves the text sideways as far as needed to stay in view.
    void paintLabel(QPainter& painter, const QString& text, double x, double top, double shareLeftOfX) const;

    RatioLine line_;
    QStringList decisions_;
    QString ratio_;
    double leastLog_ = 0;
    double greatestLog_ = 1;
};

} // namespace oddscope::ui
