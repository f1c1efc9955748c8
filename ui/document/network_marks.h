#pragma once

#include "core/network/edit/arcs.h"
#include "ui/document/pointing.h"

namespace oddscope::ui {

/// One stage of an algorithm's work on the network, for a single view to show.
struct NetworkMarks {
    Overlay overlay;
    std::vector<bool> kept; ///< one per variable, or none; the others fade
    std::vector<Arc> cutArcs;
    std::vector<Arc> newArcs;
};

} // namespace oddscope::ui
