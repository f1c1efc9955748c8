#pragma once

#include "core/compile/compile.h"
#include "ui/document/compilation.h"

namespace oddscope::ui {

/// What the Compiler's jobs do on their thread.

struct CompileRequest {
    ProjectPtr project;
    CompileOptions options;
    bool live = false;
    CompilationPtr base; ///< to count changed instances against; may be null
    Instance instance;   ///< to complete into an example; may be empty
};

struct CompileOutcome {
    CompilationPtr compilation;
    CompilationPtr base;
    Instance partial;
    Instance whole; ///< empty when nothing was filled in
};

CompileOutcome runCompile(const CompileRequest& request, const Control& control);

/// `compilation` with another diagram of the same function.
CompilationPtr withDiagram(const Compilation& compilation, Diagram diagram);

} // namespace oddscope::ui
