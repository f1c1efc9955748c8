#pragma once

#include "core/compile/compile.h"
#include "ui/document/compilation.h"

#include <QString>

namespace oddscope::ui {

/// What the Compiler's jobs do on their thread.

struct CompileRequest {
    ProjectPtr project;
    CompileOptions options;
    bool live = false;
    CompilationPtr base; ///< to count changed instances against; may be null
    Instance instance;   ///< to complete into an example; may be empty
    /// By the cost model; a longer compile is not begun. Without it, a limit is a failure rather than a Shortfall.
    std::optional<double> mostSeconds;
};

/// Why the whole diagram is out of reach.
struct Shortfall {
    double seconds = 0; ///< that it would take, by the cost model; infinite where it has reached a limit
    QString cause;      ///< of that limit; may be empty
};

struct ExampleOffer {
    Instance partial;
    Instance whole; ///< `partial` completed; empty when nothing was filled in
};

struct CompileOutcome {
    CompilationPtr compilation; ///< null where there is a shortfall
    CompilationPtr base;
    ExampleOffer example;
    std::optional<Shortfall> shortfall;
};

CompileOutcome runCompile(const CompileRequest& request, const Control& control);

/// `compilation` with another diagram of the same function.
CompilationPtr withDiagram(const Compilation& compilation, Diagram diagram);
/// `compilation` for a project that differs in its names alone.
CompilationPtr renamedAs(const Compilation& compilation, ProjectPtr project);

} // namespace oddscope::ui
