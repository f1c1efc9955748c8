#include "core/compile/budget.h"

#include "core/compile/method_choice.h"
#include "core/compile/possible.h"
#include "core/network/names.h"

#include <numeric>

namespace oddscope::compiler {
namespace {

bool isAffordable(const Network& network, Classifier classifier, std::size_t count, double seconds,
                  const Control& control) {
    constexpr double nanosecondsPerSecond = 1e9;
    const double budget = seconds * nanosecondsPerSecond;
    classifier.features.resize(count);
    const double effort = std::min(budget / 20, 3e7);
    if (!(makePlan(network, classifier, makeProblem(network, classifier), effort, 1, control).cost() < budget)) {
        return false;
    }
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    return possibleInstances(network, classifier, order, std::min(budget / 4, 1e8), control).has_value();
}

} // namespace

std::size_t affordableFeatures(const Network& network, const Classifier& classifier, double seconds,
                               const Control& control) {
    std::size_t fits = 0;
    std::size_t tooMany = classifier.features.size() + 1;
    // Plans for many features take long to weigh, so approach from below.
    constexpr std::size_t firstTry = 40;
    while (fits + 1 < tooMany) {
        const bool noneFailed = tooMany > classifier.features.size();
        const std::size_t count =
            noneFailed ? std::min(tooMany - 1, std::max(firstTry, 2 * fits)) : (fits + tooMany) / 2;
        (isAffordable(network, classifier, count, seconds, control) ? fits : tooMany) = count;
    }
    return fits;
}

LimitError withAdvice(const Message& cause, const Network& network, const Classifier& classifier,
                      const Control& control) {
    if (classifier.features.empty()) {
        return LimitError(cause);
    }
    Classifier ranked = classifier;
    ranked.features = Relevance(network, Control::none()).ranked(classifier.classes, classifier.features);
    std::size_t kept = ranked.features.size() * 3 / 4;
    try {
        constexpr double bearableSeconds = 5;
        const std::size_t affordable = affordableFeatures(network, ranked, bearableSeconds, control);
        kept = affordable < ranked.features.size() ? affordable : kept;
    } catch (const LimitError&) {
        // The limit leaves no room to weigh plans; a quarter fewer is a fair first step.
    }
    const std::vector<int> dropped(ranked.features.begin() + static_cast<std::ptrdiff_t>(kept), ranked.features.end());
    if (kept > 0 && kept < dropped.size()) {
        ranked.features.resize(kept);
        return LimitError(
            cause,
            message("Decisions can be explained without a diagram, and a focus shows a part of it. For a whole "
                    "diagram, drop %1 features and keep the most influential: %2",
                    dropped.size(), joinNames(namesOf(network, ranked.features), 60)),
            dropped);
    }
    return LimitError(
        cause,
        message("Decisions can be explained without a diagram, and a focus shows a part of it. For a whole "
                "diagram, drop the least influential features: %1",
                joinNames(namesOf(network, dropped), 60)),
        dropped);
}

} // namespace oddscope::compiler
