#include "core/formats/disk.h"
#include "core/formats/files.h"

#include <cerrno>
#include <mutex>
#include <random>
#include <set>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace oddscope {
namespace {

namespace fs = std::filesystem;

void require(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

#ifdef _WIN32
bool flushToDisk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

void flushFolder(const fs::path&) {}

void copyOwner(const fs::path&, std::FILE*) {}
#else
bool flushToDisk(std::FILE* file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP;
}

/// Makes a rename survive a power cut, where the file system allows it.
void flushFolder(const fs::path& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

/// Most users may keep only the group, and some not even that.
void copyOwner(const fs::path& from, std::FILE* to) {
    struct stat old = {};
    if (stat(from.c_str(), &old) == 0 && fchown(fileno(to), old.st_uid, old.st_gid) != 0) {
        [[maybe_unused]] const int refused = fchown(fileno(to), static_cast<uid_t>(-1), old.st_gid);
    }
}
#endif

FileHandle openForWriting(const fs::path& path, std::string_view mode) {
    FileHandle file = openFile(path, mode);
    require(file != nullptr);
    return file;
}

void writeAll(std::FILE* file, std::string_view bytes) {
    require(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size());
    require(std::fflush(file) == 0);
}

/// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path followLinks(fs::path path) {
    constexpr int mostLinks = 40;
    for (int count = 0; fs::is_symlink(path); ++count) {
        if (count == mostLinks) {
            throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

std::mutex draftsMutex;
std::set<fs::path> drafts; ///< those on the disk now

FileHandle openDraft(const fs::path& draft) {
    const std::scoped_lock lock(draftsMutex);
    FileHandle file = openForWriting(draft, "wbx");
    drafts.insert(draft);
    return file;
}

void replace(const fs::path& target, std::string_view bytes) {
    const fs::file_status old = fs::status(target);
    if (fs::exists(old)) {
        openForWriting(target, "ab"); // a rename would replace even a read-only file
    }
    const fs::path draft = target.parent_path() / (".oddscope-" + std::to_string(std::random_device()()) + ".tmp");
    FileHandle file = openDraft(draft);
    std::error_code ignored;
    try {
        if (fs::exists(old)) {
            copyOwner(target, file.get());
            fs::permissions(draft, old.permissions(), ignored); // memory sticks have no permissions
        }
        writeAll(file.get(), bytes);
        require(flushToDisk(file.get()));
        require(std::fclose(file.release()) == 0);
        const std::scoped_lock lock(draftsMutex);
        fs::rename(draft, target);
        drafts.erase(draft);
    } catch (...) {
        file.reset();
        const std::scoped_lock lock(draftsMutex);
        fs::remove(draft, ignored);
        drafts.erase(draft);
        throw;
    }
    flushFolder(target.parent_path());
}

Message explain(const std::error_code& cause) {
    if (cause == std::errc::no_space_on_device) {
        return message("The disk is full. Nothing was changed.");
    }
    if (cause == std::errc::permission_denied || cause == std::errc::read_only_file_system) {
        return message("The file or its folder is read-only. Nothing was changed.");
    }
    if (cause == std::errc::no_such_file_or_directory) {
        return message("The file cannot be written because its folder does not exist.");
    }
    return message("The file cannot be written: %1. Nothing was changed.", cause.message());
}

} // namespace

void abandonWrites() {
    draftsMutex.lock();
    std::error_code ignored;
    for (const fs::path& draft : drafts) {
        fs::remove(draft, ignored);
    }
}

void writeFileAtomically(const std::string& path, std::string_view bytes) {
    try {
        const fs::path target = fs::absolute(pathFromUtf8(path));
        if (fs::is_other(target)) { // a device or a pipe must stay what it is
            writeAll(openForWriting(target, "wb").get(), bytes);
        } else {
            replace(followLinks(target), bytes);
        }
    } catch (const std::system_error& error) {
        throw FileError({path}, explain(error.code()));
    }
}

} // namespace oddscope
