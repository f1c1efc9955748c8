#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct zip;

namespace oddscope::formats {

bool isZip(std::string_view bytes);

/// Reads the members of a ZIP archive in memory, through libzip. Throws FileError.
class ZipArchive {
public:
    /// `bytes` must outlive it.
    ZipArchive(std::string_view bytes, std::string fileName);

    /// Nothing if there is no such member. All that is read may unpack to limits::fileBytes together.
    std::optional<std::string> read(const std::string& member);

private:
    [[noreturn]] void fail() const;

    std::string fileName_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::size_t unpacked_ = 0;
};

} // namespace oddscope::formats
