#include "ui/sensitivity/entry_slider.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace oddscope::ui {
namespace {

constexpr int steps = 1000;

} // namespace

EntrySlider::EntrySlider(const QString& symbol) : slider_(new QSlider(Qt::Horizontal)), number_(new QDoubleSpinBox) {
    slider_->setObjectName(symbol + "Slider");
    slider_->setAccessibleName(tr("Move %1").arg(symbol));
    slider_->setRange(0, steps);
    slider_->setSingleStep(steps / 100);
    slider_->setPageStep(steps / 10);
    number_->setObjectName(symbol + "Number");
    number_->setAccessibleName(tr("Value of %1").arg(symbol));
    number_->setRange(0, 1);
    number_->setDecimals(6);
    number_->setSingleStep(0.01);
    number_->setKeyboardTracking(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(new QLabel(symbol));
    row->addWidget(slider_, 1);
    row->addWidget(number_);
    connect(slider_, &QSlider::valueChanged, this, [this](int step) { emit moved(static_cast<double>(step) / steps); });
    connect(number_, &QDoubleSpinBox::valueChanged, this, &EntrySlider::moved);
}

void EntrySlider::setValue(double value) {
    const QSignalBlocker quietSlider(slider_);
    const QSignalBlocker quietNumber(number_);
    slider_->setValue(qRound(value * steps));
    number_->setValue(value);
}

} // namespace oddscope::ui
