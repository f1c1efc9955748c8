#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"
#include "core/network/project.h"

namespace oddscope::cli {

/// Says on standard error that the project's diagram has only one decision, if so, and which threshold would help.
void warnIfConstant(const Project& project, const Diagram& diagram, const Control& control);

} // namespace oddscope::cli
