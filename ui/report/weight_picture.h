#pragma once

#include "core/advice/weights.h"
#include "ui/common/painting.h"

namespace oddscope::ui {

struct WeightBar {
    QString label;
    FindingWeight finding;
};

/// A bar for each finding, to the right if it speaks for `decision`, in the light theme and as wide as a page.
Painting weightPicture(const QList<WeightBar>& bars, const QString& decision);

} // namespace oddscope::ui
