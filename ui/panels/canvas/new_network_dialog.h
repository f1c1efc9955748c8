#pragma once

#include "core/network/project.h"

class QWidget;

namespace oddscope::ui {

/// Offers an empty canvas and the templates. Returns nothing when the user cancels.
std::optional<Project> askNewNetwork(QWidget* parent);

} // namespace oddscope::ui
