#pragma once

#include "core/base/error.h"
#include "core/network/project.h"

namespace oddscope {

/// Paths are UTF-8 on every system.

enum class Format { Project, Bif, Net, XmlBif, Xdsl, Dne, Uai, Dsc, Dsl };

struct FormatInfo {
    Format format;
    std::string name;                    ///< such as "Hugin NET"
    std::vector<std::string> extensions; ///< in lower case, without the dot, the usual one first
    bool writable = true;
};

/// Every format that can be read, the project file first.
const std::vector<FormatInfo>& fileFormats();

struct ReadOptions {
    bool uaiFirstParentFastest = false; ///< the order in which aGrUM writes the tables of UAI and XDSL
    std::string encoding;               ///< such as "GBK"; empty for Unicode. A byte-order mark overrules it.
};

struct LoadedProject {
    Project project;
    std::vector<Warning> warnings;
    Format format = Format::Project;
    bool uaiOrderInDoubt = false; ///< the user should be offered ReadOptions::uaiFirstParentFastest
    bool encodingInDoubt = false; ///< the user should be offered ReadOptions::encoding
};

/// Reads a project or a network in any supported format, gzipped or not. Throws FileError.
/// The network passes validate(), except that a project file may hold rows that are not distributions.
LoadedProject loadProject(const std::string& path, const ReadOptions& options = {});
/// The same for bytes in memory; `fileName` hints at the format and is named in errors.
LoadedProject parseProject(std::string_view bytes, const std::string& fileName, const ReadOptions& options = {});

/// Writes atomically, in the format that the extension names, and returns what that format could not hold.
/// Throws FileError.
std::vector<Warning> saveProject(const Project& project, const std::string& path);

/// The contents of the project's `.oddscope` file. Throws InputError if they could not be read back.
std::string projectText(const Project& project);

/// Replaces the file with `bytes`, or throws FileError and leaves the old file whole.
void writeFileAtomically(const std::string& path, std::string_view bytes);

} // namespace oddscope
