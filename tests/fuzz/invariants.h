#pragma once

#include "core/formats/files.h"

namespace oddscope::testing {

/// Throws unless what a reader accepted is valid, and comes back the same from every writer.
void requireInvariants(const Project& project, Format format);

} // namespace oddscope::testing
