#include "tests/support/paths.h"

#include <fstream>
#include <random>
#include <sstream>

namespace oddscope::testing {

std::string sourcePath(const std::string& relative) {
    return ODDSCOPE_SOURCE_DIR "/" + relative;
}

std::string programPath(const std::string& name) {
    return ODDSCOPE_PROGRAM_DIR "/" + name;
}

ScratchFolder::ScratchFolder() {
    std::random_device device;
    do {
        folder_ = std::filesystem::temp_directory_path() / ("oddscope-test-" + std::to_string(device()));
    } while (!std::filesystem::create_directory(folder_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
    return path(name);
}

std::string ScratchFolder::read(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
    return bytes.str();
}

} // namespace oddscope::testing
