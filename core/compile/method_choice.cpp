#include "core/compile/method_choice.h"

#include "core/base/control.h"
#include "core/base/error.h"
#include "core/base/workers.h"
#include "core/compile/contraction/number.h"
#include "core/compile/sweep/estimate.h"

namespace oddscope::compiler {
namespace {

// Below these costs a search for something better, or a thread, costs more than it saves.
constexpr double costWorthASearch = 1e7;
constexpr double costWorthThreads = 3e6;

template <typename Number>
Diagram runWith(const Network& network, const Classifier& classifier, const Problem& problem, const Plan& plan,
                int threads, const Control& control) {
    // Threads inherit the range flags, so they start after the reset.
    resetRange();
    Workers workers(plan.cost() < costWorthThreads ? 1 : threads);
    const Numbers<Number> numbers = makeNumbers<Number>(network, classifier, problem, control);
    return plan.usesSweep() ? compileBySweep(problem, numbers, plan.sweep, workers, control)
                            : compileByTable(problem, numbers, plan.table, workers, control);
}

} // namespace

Plan makePlan(const Network& network, const Classifier& classifier, const Problem& problem, double mostEffort,
              int threads, const Control& control) {
    Plan plan{quickTablePlan(problem, control)};
    if (plan.cost() < costWorthASearch) {
        return plan;
    }
    // A little search tells what the table really costs, and so how much the sweep's own search is worth.
    Workers workers(threads);
    constexpr double firstLook = 0.1;
    if (leastTableCost(problem) < firstLook * plan.cost()) {
        plan.table =
            improvedTablePlan(problem, std::move(plan.table), HUGE_VAL, std::min(mostEffort, 3e7), workers, control);
    }
    plan.sweep = planSweep(problem, makeNumbers<double>(network, classifier, problem, control), plan.table.cost,
                           mostEffort, workers, control);
    plan.table = improvedTablePlan(problem, std::move(plan.table), plan.sweep.cost, mostEffort, workers, control);
    return plan;
}

// The table costs the same whatever the numbers. A sweep's cost lies in how soon its prefixes settle, and an order that
// was good enough for a nearly constant decision can be hopeless for a close one.
std::optional<Plan> adaptedPlan(const Network& network, const Classifier& classifier, const Problem& problem, Plan plan,
                                const Control& control) {
    if (!plan.usesSweep()) {
        return plan;
    }
    const double bearable = 2 * plan.cost() + costWorthASearch;
    const Numbers<double> numbers = makeNumbers<double>(network, classifier, problem, control);
    plan.sweep = estimateSweep(problem, numbers, plan.sweep.shape, {}, control).plan;
    return plan.cost() <= bearable ? std::optional(std::move(plan)) : std::nullopt;
}

void requireFeasible(Plan& plan, const Control& control) {
    constexpr double threeHours = 1e13;
    constexpr double bytesPerIntervalNode = 60;
    constexpr double trialNodes = 1e6;
    constexpr int shortSweep = 16;
    const auto spare = static_cast<double>(control.spareMemory());
    if (plan.table.bytes > spare && plan.sweep.cost < threeHours) {
        plan.table = {};
    }
    if (plan.usesSweep() && plan.sweep.intervalNodes * bytesPerIntervalNode > spare) {
        plan.sweep.mostIntervalNodes = trialNodes;
        if (plan.sweep.tailLevel < shortSweep) {
            return;
        }
    }
    if (!(plan.cost() < threeHours)) {
        throw LimitError(message("This classifier is too large: compiling it would take hours at least."));
    }
    control.requireMemory(plan.usesSweep() ? 0 : plan.table.bytes);
}

Diagram runPlan(const Network& network, const Classifier& classifier, const Problem& problem, const Plan& plan,
                int threads, const Control& control) {
    try {
        return runWith<double>(network, classifier, problem, plan, threads, control);
    } catch (const OutOfRange&) {
        return runWith<Wide>(network, classifier, problem, plan, threads, control);
    }
}

} // namespace oddscope::compiler
