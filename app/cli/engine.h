#pragma once

#include "app/cli/command.h"
#include "core/network/project.h"
#include "core/search/search_reasoner.h"

namespace oddscope::cli {

/// Includes compileOptions().
Options engineOptions();

/// The engine that the options ask for. `auto` takes the diagram where that comes within seconds, and else searches.
class ChosenEngine {
public:
    /// `project` must outlive it. Compiles the diagram if there is to be one: under `auto`, if the cost model gives it
    /// at most `quickSeconds`.
    ChosenEngine(const Arguments& arguments, const Project& project, Control& control, double quickSeconds = 10);
    /// Always the diagram.
    static Diagram compile(const Arguments& arguments, const Project& project, Control& control);

    /// Null under the search.
    const Diagram* diagram() const { return diagram_ ? &*diagram_ : nullptr; }
    const SearchOptions& searchOptions() const { return options_; }
    /// This object must outlive the result.
    std::unique_ptr<Reasoner> reasoner() const;

private:
    const Project& project_;
    SearchOptions options_;
    std::optional<Diagram> diagram_;
};

} // namespace oddscope::cli
