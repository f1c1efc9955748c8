#include "core/formats/zip_archive.h"

#include "core/base/error.h"
#include "core/formats/size_limits.h"

#include <zip.h>

namespace oddscope::formats {

bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

ZipArchive::ZipArchive(std::string_view bytes, std::string fileName)
    : fileName_(std::move(fileName)), archive_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
    if (!archive_) {
        zip_source_free(source);
        fail();
    }
}

std::optional<std::string> ZipArchive::read(const std::string& member) {
    const zip_int64_t index = zip_name_locate(archive_.get(), member.c_str(), ZIP_FL_NOCASE);
    if (index < 0) {
        return std::nullopt;
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_.get(), index, 0), zip_fclose);
    // The size in the directory may be false, so the bytes are counted as they come.
    std::string bytes;
    std::string buffer(1U << 16U, '\0');
    while (true) {
        const zip_int64_t count = file ? zip_fread(file.get(), buffer.data(), buffer.size()) : -1;
        if (count < 0) {
            fail();
        }
        if (count == 0) {
            return bytes;
        }
        if (unpacked_ += count; unpacked_ > limits::fileBytes) {
            throw FileError({fileName_},
                            message("The file unpacks to more than the limit of %1 MB.", limits::fileMegabytes));
        }
        bytes.append(buffer, 0, count);
    }
}

void ZipArchive::fail() const {
    throw FileError({fileName_}, message("This workbook or archive is damaged or cut short, or needs a password."));
}

} // namespace oddscope::formats
