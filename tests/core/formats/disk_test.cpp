#include "tests/core/formats/samples.h"

#include "core/formats/disk.h"
#include "tests/support/paths.h"
#include <doctest/doctest.h>

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace oddscope;
using namespace oddscope::testing;

namespace {

namespace fs = std::filesystem;
using doctest::Contains;

std::ptrdiff_t filesIn(const ScratchFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), {});
}

} // namespace

TEST_CASE("a file is replaced whole, and nothing else is left behind") {
    const ScratchFolder folder;
    const std::string path = folder.path() + "été 雨.txt";
    writeFileAtomically(path, "a long first text");
    writeFileAtomically(path, "short");
    CHECK(readFile(path) == "short");
    CHECK(filesIn(folder) == 1);
}

TEST_CASE("missing files and folders are named as such") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH_AS(readFile(folder.path("none")), Contains("no such file"), FileError);
    CHECK_THROWS_WITH_AS(readFile(folder.path()), Contains("a folder"), FileError);
    CHECK_THROWS_WITH_AS(writeFileAtomically(folder.path("none/a"), "x"), Contains("does not exist"), FileError);
    CHECK_THROWS_AS(writeFileAtomically(folder.path(), "x"), FileError);
}

#ifndef _WIN32
namespace {

/// Permissions do not bind the superuser, as whom containers run the tests.
class OrdinaryUser {
public:
    OrdinaryUser() { REQUIRE(seteuid(user_ == 0 ? 65534 : user_) == 0); }
    ~OrdinaryUser() { CHECK(seteuid(user_) == 0); }

private:
    uid_t user_ = geteuid();
};

/// Makes writes fail part of the way through, as a full disk does.
class SmallDisk {
public:
    SmallDisk() {
        getrlimit(RLIMIT_FSIZE, &old_);
        const rlimit small = {1U << 20U, old_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~SmallDisk() {
        setrlimit(RLIMIT_FSIZE, &old_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit old_ = {};
    void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

} // namespace

TEST_CASE("saving keeps permissions and follows links") {
    const ScratchFolder folder;
    const std::string path = folder.write("real", "old");
    const fs::perms unusual = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(path, unusual);
    fs::create_symlink("real", folder.path("link"));
    writeFileAtomically(folder.path("link"), "new");
    CHECK(fs::is_symlink(folder.path("link")));
    CHECK(folder.read("real") == "new");
    CHECK(fs::status(path).permissions() == unusual);

    fs::create_symlink("later", folder.path("dangling"));
    writeFileAtomically(folder.path("dangling"), "made");
    CHECK(folder.read("later") == "made");
    fs::create_symlink("loop", folder.path("loop"));
    CHECK_THROWS_AS(writeFileAtomically(folder.path("loop"), "x"), FileError);
}

TEST_CASE("a write that fails half way leaves the old file whole") {
    const ScratchFolder folder;
    const std::string path = folder.write("a", "old");
    {
        const SmallDisk disk;
        CHECK_THROWS_WITH_AS(writeFileAtomically(path, std::string(2U << 20U, 'x')), Contains("Nothing was changed"),
                             FileError);
    }
    CHECK(folder.read("a") == "old");
    CHECK(filesIn(folder) == 1);
}

TEST_CASE("a read-only folder or file is left alone") {
    const OrdinaryUser user;
    const ScratchFolder folder;
    const std::string path = folder.write("a", "old");
    for (const std::string& locked : {folder.path(), path}) {
        fs::permissions(locked, fs::perms::owner_read | fs::perms::owner_exec);
        CHECK_THROWS_WITH_AS(writeFileAtomically(path, "new"), Contains("read-only"), FileError);
        fs::permissions(locked, fs::perms::owner_all);
        CHECK(folder.read("a") == "old");
    }
}
#endif
