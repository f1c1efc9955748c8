#pragma once

#include "core/compile/compile.h"

namespace oddscope::compiler {

/// compile() with no check of its input and no advice at a limit.
Diagram compileAndOrder(const Network& network, const Classifier& classifier, const CompileOptions& options,
                        const Control& control);

} // namespace oddscope::compiler
