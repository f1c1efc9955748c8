#pragma once

#include <filesystem>
#include <string>

namespace oddscope::testing {

/// The path of a file in the source tree, such as "resources/examples/box-office.oddscope".
std::string sourcePath(const std::string& relative);
/// The path of a built program, such as "oddscope-cli".
std::string programPath(const std::string& name);

/// A new empty folder, removed with its contents at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    std::string path(const std::string& name = {}) const { return (folder_ / name).string(); }
    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const;

private:
    std::filesystem::path folder_;
};

} // namespace oddscope::testing
