#pragma once

#include "ui/document/panel.h"

class QDoubleSpinBox;
class QSlider;

namespace oddscope::ui {

/// Sets the classifier's threshold, by dragging or by typing. One drag is one undo step.
class ThresholdSlider : public Panel {
    Q_OBJECT

public:
    /// The slider's objectName is `name`, and the number's is `name` followed by "Value".
    ThresholdSlider(Document& document, const QString& name);

protected:
    void refresh(Changes changes) override;

private:
    void setThreshold(double threshold);

    QSlider* slider_;
    QDoubleSpinBox* number_;
    int mergeId_;
};

} // namespace oddscope::ui
