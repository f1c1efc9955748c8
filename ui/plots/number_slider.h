#pragma once

#include <QWidget>

class QDoubleSpinBox;
class QSlider;

namespace oddscope::ui {

/// A caption, a slider and a box for one number. The parts are named NAME + "Slider" and NAME + "Box".
class NumberSlider : public QWidget {
    Q_OBJECT

public:
    struct Range {
        double low = 0;
        double high = 1;
        int decimals = 3;
        bool logarithmic = false;
        int steps = 100; ///< of the slider; an arrow key moves it by a hundredth of its length
    };

    NumberSlider(const QByteArray& name, const QString& caption, const Range& range);

    /// Does not emit edited().
    void setValue(double value);
    /// For the tooltip and for screen readers.
    void setMeaning(const QString& text);

signals:
    void edited(double value);

private:
    double onScale(double value) const;
    double valueAt(int step) const;

    Range range_;
    QSlider* slider_;
    QDoubleSpinBox* box_;
};

} // namespace oddscope::ui
