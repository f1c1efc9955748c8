#pragma once

#include "core/base/control.h"
#include "core/drawing/arrange.h"

#include <QString>

namespace oddscope::ui {

struct NetworkLayout {
    std::vector<NodeBox> boxes; ///< by variable
    QString problem;            ///< empty, or why Graphviz gave no answer and the layout is a plainer one
};

/// Parents above their children. Where it lets a screen show the nodes much larger, a deep network is turned on its
/// side and a wide one is folded. Call it from a Job.
NetworkLayout layOutNetwork(const Network& network, const Control& control);

/// Makes room in a drawing, and keeps what is left of and above what. One that was made for smaller nodes is stretched,
/// loses its empty bands and has its long rows folded. One that suits our nodes changes only where they overlap.
std::vector<NodeBox> madeReadable(const std::vector<NodeBox>& drawn);

} // namespace oddscope::ui
