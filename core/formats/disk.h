#pragma once

#include "core/base/error.h"

#include <cstdio>
#include <filesystem>
#include <memory>

namespace oddscope {

/// A plain string would be taken in the system's code page on Windows.
std::filesystem::path pathFromUtf8(std::string_view path);
/// The way back, with "/" between the folders.
std::string pathToUtf8(const std::filesystem::path& path);

/// The name without its folder and its last extension, as valid UTF-8.
std::string stemOf(std::string_view path);

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using FileHandle = std::unique_ptr<std::FILE, FileCloser>;

/// As std::fopen: null, with errno set, on failure.
FileHandle openFile(const std::filesystem::path& path, std::string_view mode);

/// Reads a file or a pipe piece by piece. Throws FileError.
class InputFile {
public:
    explicit InputFile(std::string path);
    /// The next bytes, valid until the next call; empty at the end.
    std::string_view read();

private:
    [[noreturn]] void fail() const;

    std::string path_;
    std::string buffer_;
    FileHandle file_;
};

/// The whole file. Throws FileError, also for a file above limits::fileBytes.
std::string readFile(const std::string& path);

/// For a process that is about to end at once: removes the drafts of writeFileAtomically(), so that each file is
/// either the old one or the whole new one. Writes in other threads wait for ever.
void abandonWrites();

/// Throws FileError if a file of that many bytes is above limits::fileBytes.
void requireFileSize(std::uintmax_t bytes, const std::string& path);

} // namespace oddscope
