#pragma once

#include "core/base/random.h"
#include "core/network/project.h"

namespace oddscope::testing {

/// Makes one of the editor's changes, with awkward names. Throws InputError when the editor refuses it.
void editAtRandom(Project& project, Random& random);

} // namespace oddscope::testing
