#include "ui/document/compiler.h"

#include "core/compile/chosen_order.h"
#include "core/diagram/reorder.h"
#include "ui/document/differences.h"

#include <cmath>

namespace oddscope::ui {
namespace {

using enum CompileActivity;

/// Following an edit gives up after this many times the live limit, and leaves the diagram marked out of date.
constexpr double patience = 8;
/// For this many times the live limit a run is let finish, or a steady drag would never show a result.
constexpr double grace = 2;

} // namespace

Compiler::Compiler() {
    connect(&job_, &Job::progressed, this, &Compiler::progressed);
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) {
        // Nobody asked to follow, so there is nothing to report beyond the diagram being out of date.
        const bool asked = activity() != Following;
        cancel();
        if (asked) {
            emit failed(failure);
        }
    });
}

void Compiler::enter(CompileActivity next) {
    job_.cancel();
    job_.setTimeLimit(next == Following ? patience * liveLimit_ : 0);
    standing_.activity = next;
}

void Compiler::cancel() {
    if (activity() == Following) {
        memory_.quickestSeconds = HUGE_VAL;
    }
    enter(Idle);
    emit moved();
}

void Compiler::setMethod(Method method) {
    standing_.nextByBlocks = method == Method::Blocks;
    emit moved();
}

void Compiler::reset() {
    enter(Idle);
    standing_ = {.nextByBlocks = standing_.nextByBlocks};
    memory_ = {};
}

void Compiler::aimAt(Aim aim) {
    aim_ = std::move(aim);
    if (outOfReach() && !sameIndices(*run_.project, *aim_.project)) {
        memory_.shortfall.reset();
    }
    closeGap();
}

void Compiler::compile(const Instance& example) {
    aim_.example = example;
    startCompile(Compiling, reach_);
    emit moved();
}

void Compiler::compileWhole() {
    if (aim_.valid) {
        aim_.example.clear();
        startCompile(Compiling);
        emit moved();
    }
}

void Compiler::closeGap() {
    CompilationPtr& last = standing_.last;
    if (!last) {
        return;
    }
    const Project& wanted = *aim_.project;
    standing_.current = decideAlike(*last->project, wanted);
    if (standing_.current && differences(*last->project, wanted).testFlag(Change::Structure)) {
        last = renamedAs(*last, aim_.project);
    }
    standing_.fits = sameIndices(*last->project, wanted);
    if (activity() == Compiling) {
        return;
    }
    if (!standing_.current && aim_.valid && live() && last->classifier().classes == wanted.classifier.classes) {
        if (activity() != Following || static_cast<double>(run_.clock.elapsed()) / 1000 >= grace * liveLimit_) {
            startCompile(Following);
        }
    } else if (standing_.current && chosenOrder(wanted) != memory_.triedOrder) {
        startReordering();
    } else if (!standing_.current || activity() == Following) {
        enter(Idle);
    }
}

void Compiler::startCompile(CompileActivity kind, std::optional<double> mostSeconds) {
    const CompilationPtr& last = standing_.last;
    const bool following = kind == Following;
    CompileRequest request{
        .project = aim_.project, .live = following, .instance = aim_.example, .mostSeconds = mostSeconds};
    request.options.method = !following ? method() : last->blocksMethod ? Method::Blocks : Method::Auto;
    request.options.sift = request.options.method != Method::Blocks;
    request.options.cache = memory_.cache;
    request.options.order = memory_.triedOrder = chosenOrder(*aim_.project);
    if (following && standing_.fits && memory_.triedOrder.empty()) {
        request.options.order = last->diagram->order();
    }
    request.base = following && aim_.gesture == memory_.lastGesture && standing_.previous ? standing_.previous : last;

    enter(kind);
    run_.project = aim_.project;
    run_.clock.start();
    job_.start(
        [request](const Control& control) { return runCompile(request, control); },
        [this](const CompileOutcome& outcome) { outcome.shortfall ? finishShort(outcome) : finishCompile(outcome); });
}

void Compiler::adopt(CompilationPtr compilation, const ExampleOffer& example) {
    enter(Idle);
    standing_.last = std::move(compilation);
    closeGap();
    emit moved(example);
}

void Compiler::finishCompile(const CompileOutcome& outcome) {
    const bool asked = activity() == Compiling;
    const Compilation& made = *outcome.compilation;
    standing_.previous = outcome.base;
    memory_.shortfall.reset();
    // A diagram that a newer gesture has overtaken was never the one to compare with.
    memory_.lastGesture = asked ? -1 : aim_.gesture;
    memory_.quickestSeconds = asked ? made.seconds : std::min(memory_.quickestSeconds, made.seconds);
    if (memory_.triedOrder.empty()) {
        memory_.ownOrder = made.diagram->order();
    } else if (memory_.ownOrder.size() != memory_.triedOrder.size()) {
        memory_.ownOrder.clear();
    }
    adopt(outcome.compilation, outcome.example);
    if (asked) {
        emit compiled();
    }
}

void Compiler::finishShort(const CompileOutcome& outcome) {
    if (!sameIndices(*run_.project, *aim_.project)) { // an edit has overtaken the verdict
        aim_.valid ? startCompile(Compiling, reach_) : enter(Idle);
        emit moved();
        return;
    }
    enter(Idle);
    // A diagram that was tried for and reached stays, if nothing has changed since.
    if (!standing_.current) {
        standing_ = {.nextByBlocks = standing_.nextByBlocks};
        memory_.shortfall = outcome.shortfall;
    }
    emit moved(outcome.example);
    emit compiled();
}

void Compiler::startReordering() {
    memory_.triedOrder = chosenOrder(*aim_.project);
    const std::vector<int> order = memory_.triedOrder.empty() ? memory_.ownOrder : memory_.triedOrder;
    enter(order == standing_.last->diagram->order() ? Idle : Reordering);
    if (activity() == Reordering) {
        job_.start(
            [from = standing_.last, order](const Control& control) {
                return withDiagram(*from, order.empty() ? sift(*from->diagram, SiftEffort::Quick, control)
                                                        : reorder(*from->diagram, order, control));
            },
            [this](CompilationPtr reordered) { adopt(std::move(reordered)); });
    }
}

void Compiler::minimise() {
    if (!canMinimise()) {
        return;
    }
    enter(Minimising);
    job_.start(
        [from = standing_.last](const Control& control) {
            return withDiagram(*from, sift(*from->diagram, SiftEffort::Thorough, control));
        },
        [this](const CompilationPtr& smallest) {
            const bool smaller = smallest->nodes < standing_.last->nodes;
            adopt(smaller ? smallest : standing_.last);
            emit orderFound(smaller ? smallest->variableOrder() : std::vector<int>());
        });
    emit moved();
}

} // namespace oddscope::ui
