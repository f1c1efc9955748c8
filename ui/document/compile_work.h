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

struct ExampleOffer {
    Instance partial;
    Instance whole; ///< `partial` completed; empty when nothing was filled in
};

struct CompileOutcome {
    CompilationPtr compilation;
    CompilationPtr base;
    ExampleOffer example;
};

CompileOutcome runCompile(const CompileRequest& request, const Control& control);

/// `compilation` with another diagram of the same function.
CompilationPtr withDiagram(const Compilation& compilation, Diagram diagram);
/// `compilation` for a project that differs in its names alone.
CompilationPtr renamedAs(const Compilation& compilation, ProjectPtr project);

/// The project's order as features, with those that it does not name last. Empty if it has none.
std::vector<int> chosenOrder(const Project& project);

} // namespace oddscope::ui
