#include "ui/plots/number_slider.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QSlider>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {

NumberSlider::NumberSlider(const QByteArray& name, const QString& caption, const Range& range)
    : range_(range), slider_(named(new QSlider(Qt::Horizontal), (name + "Slider").constData(), caption)),
      box_(named(new QDoubleSpinBox, (name + "Box").constData(), caption)) {
    slider_->setRange(0, range.steps);
    slider_->setSingleStep(range.steps / 100);
    slider_->setPageStep(range.steps / 10);
    slider_->setMinimumWidth(50);
    box_->setDecimals(range.decimals);
    box_->setRange(range.low, range.high);
    box_->setSingleStep(std::max(0.01, std::pow(10, 1 - range.decimals)));
    box_->setKeyboardTracking(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(new QLabel(caption));
    row->addWidget(slider_, 1);
    row->addWidget(box_);

    connect(slider_, &QSlider::valueChanged, this, [this](int step) { box_->setValue(valueAt(step)); });
    connect(box_, &QDoubleSpinBox::valueChanged, this, &NumberSlider::edited);
}

double NumberSlider::onScale(double value) const {
    return range_.logarithmic ? std::log(value) : value;
}

double NumberSlider::valueAt(int step) const {
    const double place = std::lerp(onScale(range_.low), onScale(range_.high), static_cast<double>(step) / range_.steps);
    return range_.logarithmic ? std::exp(place) : place;
}

void NumberSlider::setValue(double value) {
    const QSignalBlocker quietBox(box_);
    const QSignalBlocker quietSlider(slider_);
    box_->setValue(value);
    // Where several steps round to one number, the handle stays on the step that it is on.
    if (box_->textFromValue(valueAt(slider_->value())) != box_->textFromValue(value)) {
        const double low = onScale(range_.low);
        slider_->setValue(qRound(range_.steps * (onScale(value) - low) / (onScale(range_.high) - low)));
    }
}

void NumberSlider::setMeaning(const QString& text) {
    setToolTip(plainToolTip(text));
    slider_->setAccessibleName(text);
    box_->setAccessibleName(text);
}

} // namespace oddscope::ui
