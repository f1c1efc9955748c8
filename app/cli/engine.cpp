#include "app/cli/engine.h"

#include "app/cli/constant_warning.h"
#include "app/cli/input.h"
#include "core/compile/focus.h"

#include <algorithm>
#include <cmath>

namespace oddscope::cli {
namespace {

/// Under a time limit, `auto` gives a compile no more than this share of it.
constexpr double shareOfTimeLimit = 0.2;

} // namespace

Options engineOptions() {
    return Options{{"--engine", "auto|diagram|search",
                    "Read the compiled diagram, or search the network (default: the diagram if it comes quickly)"}} +
           compileOptions();
}

ChosenEngine::ChosenEngine(const Arguments& arguments, const Project& project, Control& control, double quickSeconds)
    : project_(project) {
    const std::string engine = arguments.choice("--engine", {"auto", "diagram", "search"});
    const std::optional<double> timeLimit = arguments.timeLimit();
    options_.threads = arguments.threads();
    if (timeLimit) { // whoever sets one wants the search to use it
        options_.seconds = HUGE_VAL;
    }
    if (engine == "diagram" || (engine == "auto" && arguments.choice("--method", {"auto", "blocks"}) == "blocks")) {
        diagram_ = compile(arguments, project, control);
        return;
    }
    const Instance noneHeld(project.classifier.features.size(), unobserved);
    const double bearable = std::min(quickSeconds, shareOfTimeLimit * timeLimit.value_or(HUGE_VAL));
    try {
        if (engine == "auto" && secondsToCompile(project.network, project.classifier, noneHeld, control) <= bearable) {
            diagram_ = compile(arguments, project, control);
        }
    } catch (const LimitError&) {
        control.check(); // unless the user's own limit was reached, the search may still succeed
    }
}

Diagram ChosenEngine::compile(const Arguments& arguments, const Project& project, Control& control) {
    Diagram diagram = compileProject(arguments, project, control);
    warnIfConstant(project, diagram, control);
    return diagram;
}

std::unique_ptr<Reasoner> ChosenEngine::reasoner() const {
    return makeReasoner(project_.network, project_.classifier, diagram(), options_);
}

} // namespace oddscope::cli
