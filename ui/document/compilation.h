#pragma once

#include "core/diagram/counting.h"
#include "core/network/project.h"

#include <memory>
#include <optional>

namespace oddscope::ui {

/// A project never changes once it is shared, so a job may keep one for as long as it likes.
using ProjectPtr = std::shared_ptr<const Project>;

/// A diagram with what it was compiled from.
struct Compilation {
    ProjectPtr project; ///< for its network and classifier; baselines, rules and the like may have moved on
    std::shared_ptr<const Diagram> diagram;
    Outcomes outcomes;
    std::uint64_t nodes = 0;
    std::uint64_t layeredNodes = 0;
    double seconds = 0;
    bool blocksMethod = false; ///< compiled by the paper's algorithm
    bool live = false;         ///< followed an edit by itself, so views should move as little as they can
    /// How many instances end differently than in the previous compilation, where the two can be compared.
    std::optional<Count> changedInstances;

    const Network& network() const { return project->network; }
    const Classifier& classifier() const { return project->classifier; }
    /// The diagram's order as variables, which is how Project::featureOrder holds one.
    std::vector<int> variableOrder() const {
        std::vector<int> variables;
        for (const int feature : diagram->order()) {
            variables.push_back(classifier().features[feature]);
        }
        return variables;
    }
};
using CompilationPtr = std::shared_ptr<const Compilation>;

enum class CompileActivity { Idle, Compiling, Following, Reordering, Minimising };

/// All that can be seen of a Compiler.
struct CompileStanding {
    CompileActivity activity = CompileActivity::Idle;
    CompilationPtr last;
    CompilationPtr previous;
    bool fits = false;    ///< `last` has the project's indices
    bool current = false; ///< `last` decides as the project does
    bool nextByBlocks = false;

    bool operator==(const CompileStanding&) const = default;
};

} // namespace oddscope::ui
