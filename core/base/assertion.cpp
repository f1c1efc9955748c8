#include "core/base/assertion.h"

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace oddscope {

const bool assertionsAreOn = std::getenv("ODDSCOPE_ASSERTIONS") != nullptr;

void assertionFailed(const char* function, const char* condition) {
    throw std::logic_error(std::string("An assertion failed in ") + function + "(): " + condition);
}

} // namespace oddscope
