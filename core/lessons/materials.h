#pragma once

#include "core/base/error.h"
#include "core/network/project.h"

#include <map>
#include <memory>

namespace oddscope::lessons {

using SharedProject = std::shared_ptr<const Project>;

/// All that a lesson may read: the examples, the files in its own folder, and the project that is open. Everything
/// here throws InputError. The projects are valid networks, and name no table of cases.
class Materials {
public:
    /// An empty `lessonPath` is that of a lesson with no folder. `open` may be null.
    explicit Materials(const std::string& lessonPath = {}, SharedProject open = nullptr);

    SharedProject example(std::string_view name);
    SharedProject network(const std::string& fileName);
    SharedProject openProject();

    /// The path of a file in the folder or below it. A name that leads elsewhere, even by a link, is refused.
    std::string pathOf(const std::string& fileName) const;

    /// The states that were observed in the open project.
    Evidence openEvidence() const;
    /// Whether openProject() has been asked for, even in vain.
    bool needsOpenProject() const { return openNeeded_; }
    /// That project with its evidence, as a sheet of answers keeps it; null if it is not needed.
    SharedProject openProjectToSave() const;
    /// What was doubtful in the networks.
    const std::vector<Warning>& warnings() const { return warnings_; }

private:
    std::string lessonPath_;
    SharedProject open_;
    SharedProject bareOpen_;
    bool openNeeded_ = false;
    std::map<std::string, SharedProject> examples_;
    std::map<std::string, SharedProject> networks_;
    std::vector<Warning> warnings_;
};

} // namespace oddscope::lessons
