#pragma once

#include "core/base/control.h"
#include "core/network/network.h"

#include <QString>

namespace oddscope::ui {

struct NetworkLayout {
    std::vector<Position> centres; ///< by variable
    QString problem;               ///< empty, or why Graphviz gave no answer and the layout is a plainer one
};

/// Parents above their children, or to their left where that suits a screen much better. Call it from a Job.
NetworkLayout layOutNetwork(const Network& network, const Control& control);

} // namespace oddscope::ui
