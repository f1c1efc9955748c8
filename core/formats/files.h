#pragma once

#include "core/base/error.h"
#include "core/network/project.h"

namespace oddscope {

/// Paths are UTF-8 on every system.

struct ReadOptions {
    bool uaiFirstParentFastest = false; ///< the order in which aGrUM writes UAI tables
};

struct LoadedProject {
    Project project;
    std::vector<Warning> warnings;
};

/// Reads a project or a network in any supported format, gzipped or not. Throws FileError.
LoadedProject loadProject(const std::string& path, const ReadOptions& options = {});
/// The same for bytes in memory; `fileName` hints at the format and is named in errors.
LoadedProject parseProject(std::string_view bytes, const std::string& fileName, const ReadOptions& options = {});

/// Writes atomically, in the format that the extension names, and returns what that format could not hold.
/// Throws FileError.
std::vector<Warning> saveProject(const Project& project, const std::string& path);

/// Replaces the file with `bytes`, or throws FileError and leaves the old file whole.
void writeFileAtomically(const std::string& path, std::string_view bytes);

} // namespace oddscope
