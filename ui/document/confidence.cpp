#include "ui/document/confidence.h"

#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <QDoubleSpinBox>

#include <utility>

namespace oddscope::ui {

Confidence& Confidence::of(Document& document) {
    auto* confidence = document.findChild<Confidence*>(QString(), Qt::FindDirectChildrenOnly);
    return *(confidence ? confidence : new Confidence(&document));
}

void Confidence::set(double value) {
    if (std::exchange(value_, value) != value) {
        emit changed();
    }
}

QDoubleSpinBox* Confidence::makeBox(const char* objectName) {
    QDoubleSpinBox* box = named(new QDoubleSpinBox, objectName, tr("Confidence in per cent"));
    box->setToolTip(tr("How sure you want to be. It holds for the probable reason, and for when to stop testing."));
    box->setDecimals(1);
    box->setRange(50, 99.9);
    box->setSuffix(QStringLiteral(" %"));
    box->setKeyboardTracking(false);
    box->setValue(100 * value_);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this](double percent) { set(percent / 100); });
    connect(this, &Confidence::changed, box, [this, box] {
        const QSignalBlocker quiet(box);
        box->setValue(100 * value_);
    });
    return box;
}

} // namespace oddscope::ui
