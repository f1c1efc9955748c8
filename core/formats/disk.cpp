#include "core/formats/disk.h"

#include "core/formats/encoding.h"
#include "core/formats/size_limits.h"

#include <cerrno>
#include <system_error>

namespace oddscope {

std::filesystem::path pathFromUtf8(std::string_view path) {
    return std::u8string(path.begin(), path.end());
}

std::string pathToUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string stemOf(std::string_view path) {
    const std::string_view name = path.substr(path.find_last_of("/\\") + 1); // 0 where there is no folder
    return validUtf8(name.substr(0, name.rfind('.')));
}

FileHandle openFile(const std::filesystem::path& path, std::string_view mode) {
    const std::filesystem::path::string_type nativeMode(mode.begin(), mode.end());
#ifdef _WIN32
    return FileHandle(_wfopen(path.c_str(), nativeMode.c_str()));
#else
    return FileHandle(std::fopen(path.c_str(), nativeMode.c_str()));
#endif
}

InputFile::InputFile(std::string path)
    : path_(std::move(path)), buffer_(1U << 16U, '\0'), file_(openFile(pathFromUtf8(path_), "rb")) {
    if (!file_) {
        fail();
    }
}

std::string_view InputFile::read() {
    const std::size_t count = std::fread(buffer_.data(), 1, buffer_.size(), file_.get());
    if (std::ferror(file_.get()) != 0) {
        fail();
    }
    return {buffer_.data(), count};
}

void InputFile::fail() const {
    const std::error_code cause(errno, std::generic_category());
    if (cause == std::errc::no_such_file_or_directory) {
        throw FileError({path_}, message("There is no such file."));
    }
    std::error_code ignored;
    if (std::filesystem::is_directory(pathFromUtf8(path_), ignored)) {
        throw FileError({path_}, message("This is a folder, not a file."));
    }
    throw FileError({path_}, message("The file cannot be read: %1.", cause.message()));
}

std::string readFile(const std::string& path) {
    InputFile file(path);
    std::string bytes;
    std::error_code unknownSize;
    if (const std::uintmax_t size = std::filesystem::file_size(pathFromUtf8(path), unknownSize); !unknownSize) {
        requireFileSize(size, path);
        bytes.reserve(size);
    }
    for (std::string_view piece = file.read(); !piece.empty(); piece = file.read()) {
        requireFileSize(bytes.size() + piece.size(), path);
        bytes += piece;
    }
    return bytes;
}

void requireFileSize(std::uintmax_t bytes, const std::string& path) {
    if (bytes > limits::fileBytes) {
        throw FileError({path}, message("The file is larger than the limit of %1 MB.", limits::fileMegabytes));
    }
}

} // namespace oddscope
