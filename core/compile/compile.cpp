#include "core/compile/compile.h"

#include "core/base/assertion.h"
#include "core/base/error.h"
#include "core/base/machine.h"
#include "core/compile/blocks/blocks.h"
#include "core/compile/budget.h"
#include "core/compile/method_choice.h"
#include "core/compile/pipeline.h"
#include "core/compile/possible.h"
#include "core/diagram/apply.h"
#include "core/diagram/builder.h"
#include "core/diagram/reorder.h"

#include <mutex>

namespace oddscope {

using namespace compiler;

class CompileCache {
public:
    std::optional<Plan> planFor(const Problem& problem) const {
        const std::scoped_lock lock(mutex_);
        return problem == problem_ ? plan_ : std::nullopt;
    }

    void keep(const Problem& problem, const Plan& plan) {
        const std::scoped_lock lock(mutex_);
        problem_ = problem;
        plan_ = plan;
    }

private:
    mutable std::mutex mutex_;
    Problem problem_;
    std::optional<Plan> plan_;
};

namespace {

// Nanoseconds of one core, by the cost model.
constexpr double mostSearch = 1e10;
constexpr double mostCostOfZeros = 5e9;
/// A dearer compile is worth a plan for its own numbers.
constexpr double mostCostToReuse = 1e9;

/// The same diagram over all the classifier's features, with those that cannot matter on top.
Diagram withInertFeatures(Diagram diagram, const Problem& problem, const Network& network,
                          const Classifier& classifier) {
    DiagramShape shape{featureStateCounts(network, classifier), {}, diagram.decisionCount()};
    for (const int variable : without(classifier.features, problem.features)) {
        shape.order.push_back(featureOfVariable(network, classifier, variable));
    }
    for (const int feature : diagram.order()) {
        shape.order.push_back(featureOfVariable(network, classifier, problem.features[feature]));
    }
    return DiagramBuilder::relabelled(std::move(diagram), std::move(shape));
}

Plan choosePlan(const Network& network, const Classifier& classifier, const Problem& problem, CompileCache* cache,
                int threads, const Control& control) {
    if (std::optional<Plan> known = cache != nullptr ? cache->planFor(problem) : std::nullopt) {
        if (std::optional<Plan> adapted = adaptedPlan(network, classifier, problem, std::move(*known), control)) {
            return std::move(*adapted);
        }
    }
    Plan plan = makePlan(network, classifier, problem, mostSearch, threads, control);
    if (cache != nullptr && plan.cost() < mostCostToReuse) {
        cache->keep(problem, plan);
    }
    return plan;
}

Diagram compileDecisions(const Network& network, const Classifier& classifier, const CompileOptions& options,
                         const Control& control) {
    const int threads = options.threads > 0 ? options.threads : coreCount();
    const Problem problem = makeProblem(network, classifier);
    Plan plan = choosePlan(network, classifier, problem, options.cache.get(), threads, control);
    requireFeasible(plan, control);
    Diagram decisions = runPlan(network, classifier, problem, plan, threads, control);
    ODDSCOPE_ASSERT(decisions.featureCount() == problem.featureCount());
    ODDSCOPE_ASSERT(decisions.decisionCount() == decisionCount(network, classifier));
    return withInertFeatures(std::move(decisions), problem, network, classifier);
}

Diagram compileAutomatically(const Network& network, const Classifier& classifier, const CompileOptions& options,
                             const Control& control) {
    Diagram decisions = compileDecisions(network, classifier, options, control);
    const auto possible = possibleInstances(network, classifier, decisions.order(), mostCostOfZeros, control);
    if (!possible) {
        throw LimitError(message("The zeros in the tables tie too many features together."));
    }
    if (possible->root() == possible->sink(0)) {
        return decisions;
    }
    const auto keepPossible = [](int decision, int verdict) { return verdict == impossible ? impossible : decision; };
    return oddscope::apply(decisions, *possible, decisions.decisionCount(), keepPossible, control);
}

} // namespace

Diagram compiler::compileAndOrder(const Network& network, const Classifier& classifier, const CompileOptions& options,
                                  const Control& control) {
    control.check();
    Diagram diagram = options.method == Method::Blocks ? compileByBlocks(network, classifier, control)
                                                       : compileAutomatically(network, classifier, options, control);
    if (!options.order.empty()) {
        return reorder(diagram, options.order, control);
    }
    if (options.sift) {
        diagram = sift(diagram, SiftEffort::Quick, control);
    }
    return diagram;
}

std::shared_ptr<CompileCache> makeCompileCache() {
    return std::make_shared<CompileCache>();
}

Diagram compile(const Network& network, const Classifier& classifier, const CompileOptions& options,
                const Control& control) {
    validate(network);
    validate(network, classifier);
    try {
        return compileAndOrder(network, classifier, options, control);
    } catch (const LimitError& error) {
        if (!error.advice().pattern.empty()) {
            throw;
        }
        throw withAdvice(error.cause(), network, classifier, control);
    } catch (const std::bad_alloc&) {
        throw withAdvice(message("The memory ran out."), network, classifier, control);
    }
}

} // namespace oddscope
