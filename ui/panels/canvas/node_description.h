#pragma once

#include "ui/panels/canvas/scene.h"

namespace oddscope::ui {

QString roleName(VariableRole role);

/// What a node without bars says below its title, in `width` pixels.
QString captionOf(const NetworkNode& node, const Variable& variable, double width);

/// The tooltip of a variable's node, as plain text.
QString describeNode(const NetworkScene& scene, int variable);

/// For a screen reader, which sees neither the outline nor the arcs: the title, the role, the state and the parents.
QString spokenName(const NetworkScene& scene, int variable);
/// The children, and what else the node shows.
QString spokenDescription(const NetworkScene& scene, int variable);

} // namespace oddscope::ui
