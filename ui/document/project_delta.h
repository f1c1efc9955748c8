#pragma once

#include "core/network/project.h"

#include <functional>

namespace oddscope::ui {

/// What turns one project into another. It holds only what differs, down to single table entries.
class ProjectDelta {
public:
    ProjectDelta(const Project& from, const Project& to);

    /// `project` must equal `from`; the result equals `to`.
    Project appliedTo(Project project) const;

private:
    std::vector<int> sources_; ///< each variable's index before, or -1 for a new one; empty when none has moved
    std::size_t variableCount_;
    std::vector<std::function<void(Project&)>> changes_;
};

} // namespace oddscope::ui
