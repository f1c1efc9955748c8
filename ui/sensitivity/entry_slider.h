#pragma once

#include <QWidget>

class QDoubleSpinBox;
class QSlider;

namespace oddscope::ui {

/// A slider and a number field for one probability.
class EntrySlider : public QWidget {
    Q_OBJECT

public:
    /// `symbol` is x or y.
    explicit EntrySlider(const QString& symbol);

    /// Emits nothing.
    void setValue(double value);

signals:
    void moved(double value);

private:
    QSlider* slider_;
    QDoubleSpinBox* number_;
};

} // namespace oddscope::ui
