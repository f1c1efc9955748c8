#include "ui/document/compile_work.h"

#include "core/base/error.h"
#include "core/compile/focus.h"
#include "core/diagram/apply.h"
#include "core/explain/partial.h"
#include "core/explain/typical_instance.h"
#include "ui/common/text.h"
#include "ui/document/differences.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

void setDiagram(Compilation& compilation, Diagram diagram) {
    compilation.nodes = diagram.decisionNodeCount();
    compilation.layeredNodes = layeredNodeCount(diagram);
    compilation.diagram = std::make_shared<const Diagram>(std::move(diagram));
}

std::optional<Count> countChanged(const Compilation& before, const Compilation& after, const Control& control) {
    // The count is a courtesy, and putting a large diagram in another order can cost more than compiling it.
    constexpr std::uint64_t mostNodesToReorder = 2000;
    const bool cheap = before.diagram->order() == after.diagram->order() || before.nodes <= mostNodesToReorder;
    if (!cheap || !sameIndices(*before.project, *after.project)) {
        return std::nullopt;
    }
    try {
        const auto differ = [](int a, int b) { return a == b ? 0 : 1; };
        return countOutcomes(apply(*after.diagram, *before.diagram, 2, differ, control), control).decisions[1];
    } catch (const LimitError&) {
        return std::nullopt;
    }
}

CompileOutcome compileWholeDiagram(const CompileRequest& request, const Control& control) {
    auto result = std::make_shared<Compilation>();
    result->project = request.project;
    result->blocksMethod = request.options.method == Method::Blocks;
    result->live = request.live;

    QElapsedTimer timer;
    timer.start();
    Diagram diagram = compile(result->network(), result->classifier(), request.options, control);
    result->seconds = static_cast<double>(timer.nsecsElapsed()) * 1e-9;

    result->outcomes = countOutcomes(diagram, control);
    setDiagram(*result, std::move(diagram));
    if (request.base) {
        result->changedInstances = countChanged(*request.base, *result, control);
    }
    CompileOutcome outcome{result, request.base, {request.instance}};
    if (!isWhole(request.instance)) {
        outcome.example.whole =
            typicalInstance(result->network(), result->classifier(), *result->diagram, request.instance);
    }
    return outcome;
}

CompileOutcome fallShort(const CompileRequest& request, const Shortfall& shortfall, const Control& control) {
    CompileOutcome outcome{.example = {request.instance}, .shortfall = shortfall};
    if (!isWhole(request.instance)) {
        outcome.example.whole =
            typicalInstance(request.project->network, request.project->classifier, request.instance, control);
    }
    return outcome;
}

} // namespace

CompileOutcome runCompile(const CompileRequest& request, const Control& control) {
    if (!request.mostSeconds) {
        return compileWholeDiagram(request, control);
    }
    const Project& project = *request.project;
    const Instance noneHeld(project.classifier.features.size(), unobserved);
    Shortfall shortfall;
    try {
        shortfall.seconds = secondsToCompile(project.network, project.classifier, noneHeld, control);
        if (shortfall.seconds <= *request.mostSeconds) {
            return compileWholeDiagram(request, control);
        }
    } catch (const LimitError& error) {
        if (request.options.method == Method::Blocks) { // the default method may still reach it
            throw;
        }
        shortfall = {HUGE_VAL, translated(error.cause())};
    }
    return fallShort(request, shortfall, control);
}

CompilationPtr withDiagram(const Compilation& compilation, Diagram diagram) {
    auto result = std::make_shared<Compilation>(compilation);
    result->live = false;
    result->changedInstances.reset();
    setDiagram(*result, std::move(diagram));
    return result;
}

CompilationPtr renamedAs(const Compilation& compilation, ProjectPtr project) {
    auto renamed = std::make_shared<Compilation>(compilation);
    renamed->project = std::move(project);
    renamed->live = true;
    renamed->changedInstances.reset();
    return renamed;
}

} // namespace oddscope::ui
