#pragma once

#include "core/formats/files.h"

namespace oddscope::testing {

inline void require(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

/// Throws unless what a reader accepted is valid, and comes back the same from every writer.
void requireInvariants(const Project& project, Format format);

} // namespace oddscope::testing
