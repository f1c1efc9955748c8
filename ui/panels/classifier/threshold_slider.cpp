#include "ui/panels/classifier/threshold_slider.h"

#include "ui/common/text.h"
#include "ui/document/document.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QSlider>

namespace oddscope::ui {
namespace {

constexpr int steps = 100;

/// Takes many decimals, and shows no more than the value has.
class ProbabilityBox : public QDoubleSpinBox {
public:
    ProbabilityBox() {
        setDecimals(12);
        setRange(0, 1);
        setSingleStep(1.0 / steps);
        setKeyboardTracking(false);
    }

    QString textFromValue(double value) const override {
        const QString plain = locale().toString(value, 'f', 2);
        return locale().toDouble(plain) == value ? plain
                                                 : locale().toString(value, 'f', QLocale::FloatingPointShortest);
    }
    QSize sizeHint() const override {
        // Cut short, the threshold for a rare fault would read as 0.
        const QString widest = textFromValue(value()).leftJustified(6, '0');
        return {fontMetrics().horizontalAdvance(widest) + 28, QDoubleSpinBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

ThresholdSlider::ThresholdSlider(Document& document, const QString& name)
    : Panel(document, modelChanges), slider_(new QSlider(Qt::Horizontal)), number_(new ProbabilityBox),
      mergeId_(Document::newMergeId()) {
    slider_->setObjectName(name);
    number_->setObjectName(name + "Value");
    slider_->setAccessibleName(tr("Threshold"));
    number_->setAccessibleName(tr("Threshold as a number"));
    slider_->setRange(0, steps);
    slider_->setMinimumWidth(90);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(slider_, 1);
    layout->addWidget(number_);

    const auto beginStep = [this] { mergeId_ = Document::newMergeId(); };
    connect(slider_, &QSlider::sliderPressed, this, beginStep);
    connect(slider_, &QSlider::sliderReleased, this, beginStep);
    connect(number_, &QDoubleSpinBox::editingFinished, this, beginStep);
    connect(slider_, &QSlider::valueChanged, this,
            [this](int step) { setThreshold(static_cast<double>(step) / steps); });
    connect(number_, &QDoubleSpinBox::valueChanged, this, &ThresholdSlider::setThreshold);
}

void ThresholdSlider::refresh(Changes /*changes*/) {
    const QSignalBlocker quietSlider(slider_);
    const QSignalBlocker quietNumber(number_);
    slider_->setValue(qRound(document().classifier().threshold * steps));
    number_->setValue(document().classifier().threshold);
    number_->updateGeometry();
    const bool applies = document().classifier().rule == Rule::Threshold && !document().decisionNames().isEmpty();
    const int positive = applies ? positiveDecision(document().network(), document().classifier()) : -1;
    setToolTip(applies ? plainToolTip(tr("The decision is “%1” when its posterior is at least this.")
                                          .arg(document().decisionNames().value(positive)))
                       : QString());
}

void ThresholdSlider::setThreshold(double threshold) {
    document().edit(
        tr("Change the Threshold"), [threshold](Project& project) { project.classifier.threshold = threshold; },
        mergeId_);
}

} // namespace oddscope::ui
