#include "core/base/version.h"

namespace oddscope {

const char* version() {
    return ODDSCOPE_VERSION;
}

} // namespace oddscope
