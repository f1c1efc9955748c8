#pragma once

#include "core/cases/scores.h"

class QString;
class QWidget;

namespace oddscope::ui {

/// Asks what the two errors cost, and offers the thresholds that follow; nothing if the user cancels. `costs` gets what
/// was typed.
std::optional<double> askThresholdByCosts(QWidget* parent, ErrorCosts& costs, const QString& positiveName,
                                          double threshold, std::optional<RocCurve> curve);

} // namespace oddscope::ui
