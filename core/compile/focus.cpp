#include "core/compile/focus.h"

#include "core/base/error.h"
#include "core/compile/method_choice.h"
#include "core/compile/pipeline.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace oddscope {
namespace {

/// Weighing a plan for more instances than 2 to this power takes longer than any compile that could succeed.
constexpr double mostBitsToWeigh = 128;
constexpr double effortOfWeighing = 5e7;
/// Likelihoods are multiplied together as long as the product stays far inside the range of a double.
constexpr double leastMergedLikelihood = 1e-100;

void validateHeld(const Network& network, const Classifier& classifier, const Instance& held) {
    const auto fits = [](int state, int count) { return state == unobserved || (state >= 0 && state < count); };
    if (!std::ranges::equal(held, featureStateCounts(network, classifier), fits)) {
        throw InputError(message("A focus must hold each feature in one of its states, or leave it open."));
    }
}

bool holdsAny(const Instance& held) {
    return std::ranges::any_of(held, [](int state) { return state != unobserved; });
}

void scaleToOne(std::vector<double>& likelihoods) {
    const double greatest = std::ranges::max(likelihoods);
    for (double& likelihood : likelihoods) {
        likelihood = greatest > 0 ? likelihood / greatest : 0;
    }
}

bool isFarFromUnderflow(const std::vector<double>& likelihoods) {
    return std::ranges::all_of(likelihoods, [](double value) { return value == 0 || value >= leastMergedLikelihood; });
}

/// The variable's table with every held variable in its state. A held variable itself is left with one state, whose
/// entries are its likelihood.
Variable slicedVariable(const Network& network, int variable, const Evidence& held) {
    const Variable& whole = network[variable];
    Variable sliced{
        whole.name, {}, held[variable] == unobserved ? whole.states : std::vector{whole.states[held[variable]]}};
    std::vector<std::size_t> entries{0};
    std::vector<int> family = whole.parents;
    family.push_back(variable);
    for (const int member : family) {
        const int states = network[member].stateCount();
        std::vector<std::size_t> longer;
        for (const std::size_t entry : entries) {
            for (int state = 0; state < states; ++state) {
                if (held[member] == unobserved || held[member] == state) {
                    longer.push_back(entry * states + state);
                }
            }
        }
        entries = std::move(longer);
        if (member != variable && held[member] == unobserved) {
            sliced.parents.push_back(member);
        }
    }
    for (const std::size_t entry : entries) {
        sliced.table.push_back(whole.table[entry]);
    }
    return sliced;
}

/// Its scores are those of the focus, but for a common factor. It is no valid network: see compiler::isHeld().
Network withFeaturesHeld(const Network& network, const Evidence& held) {
    Network result;
    std::map<std::vector<int>, int> likelihoodOfParents;
    for (int variable = 0; variable < network.size(); ++variable) {
        Variable& own = result.variables.emplace_back(slicedVariable(network, variable, held));
        if (held[variable] == unobserved) {
            continue;
        }
        scaleToOne(own.table);
        // Hundreds of held features share their parents, and the planner is far quicker with one factor for them all.
        int& first = likelihoodOfParents.try_emplace(own.parents, variable).first->second;
        std::vector<double>& merged = result[first].table;
        if (first != variable && isFarFromUnderflow(merged) && isFarFromUnderflow(own.table)) {
            std::ranges::transform(merged, own.table, merged.begin(), std::multiplies());
            scaleToOne(merged);
            own.parents.clear();
            own.table = {1};
        } else {
            first = variable;
        }
    }
    return result;
}

} // namespace

Classifier focusedClassifier(const Classifier& classifier, const Instance& held) {
    Classifier focused = classifier;
    focused.features.clear();
    for (std::size_t feature = 0; feature < held.size(); ++feature) {
        if (held[feature] == unobserved) {
            focused.features.push_back(classifier.features[feature]);
        }
    }
    return focused;
}

Diagram compileFocus(const Network& network, const Classifier& classifier, const Instance& held,
                     const CompileOptions& options, const Control& control) {
    validate(network);
    validate(network, classifier);
    validateHeld(network, classifier, held);
    if (!holdsAny(held)) {
        return compile(network, classifier, options, control);
    }
    CompileOptions automatic = options;
    automatic.method = Method::Auto;
    return compiler::compileAndOrder(withFeaturesHeld(network, toEvidence(network, classifier, held)),
                                     focusedClassifier(classifier, held), automatic, control);
}

double secondsToCompile(const Network& network, const Classifier& classifier, const Instance& held,
                        const Control& control) {
    validateHeld(network, classifier, held);
    const std::optional<Network> sliced =
        holdsAny(held) ? std::optional(withFeaturesHeld(network, toEvidence(network, classifier, held))) : std::nullopt;
    const Network& compiled = sliced ? *sliced : network;
    const Classifier focused = focusedClassifier(classifier, held);
    const compiler::Problem problem = compiler::makeProblem(compiled, focused);
    if (std::log2(jointStateCount(compiled, problem.features)) > mostBitsToWeigh) {
        return HUGE_VAL;
    }
    return compiler::makePlan(compiled, focused, problem, effortOfWeighing, 1, control).cost() / 1e9;
}

} // namespace oddscope
