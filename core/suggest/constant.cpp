#include "core/suggest/constant.h"

#include "core/base/random.h"
#include "core/inference/case_classifier.h"
#include "core/network/decision_rule.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <set>

namespace oddscope {
namespace {

using ClassPosteriors = std::vector<std::vector<double>>; ///< by instance, then by joint class state

/// A draw from the network with each entry raised to `power`. Zeros stay, so what is drawn is possible.
Evidence drawTempered(const Network& network, const std::vector<int>& order, double power, Random& random) {
    Evidence states(network.size(), unobserved);
    std::vector<double> weights;
    for (const int variable : order) {
        weights.clear();
        for (const double entry : network[variable].row(jointIndex(network, network[variable].parents, states))) {
            weights.push_back(entry > 0 ? std::pow(std::max(entry, 1e-12), power) : 0);
        }
        states[variable] = random.weighted(weights);
    }
    return states;
}

/// Of usual, unusual and most unlikely instances, since a fault tree decides alike for all the usual ones.
ClassPosteriors probePosteriors(const Network& network, const Classifier& classifier, const Control& control) {
    constexpr std::array powers{1.0, 0.5, 0.0, -1.0};
    constexpr double affordableProducts = 5e6;
    const Instance anyStates(classifier.features.size(), 0);
    const PreparedQuery query(network, classifier.classes, toEvidence(network, classifier, anyStates), control);
    const auto draws = static_cast<std::size_t>(std::clamp(affordableProducts / (1 + query.cost()), 12.0, 240.0));
    const std::vector<int> order = topologicalOrder(network);
    Random random(1);
    std::set<Instance> seen;
    ClassPosteriors posteriors;
    for (std::size_t draw = 0; draw < draws; ++draw) {
        control.check();
        const Evidence states = drawTempered(network, order, powers[draw % powers.size()], random);
        if (const auto [instance, fresh] = seen.insert(toInstance(classifier, states)); fresh) {
            posteriors.push_back(sharesOf(query.joint(toEvidence(network, classifier, *instance), control)));
        }
    }
    return posteriors;
}

bool decidesSeveralWays(const Network& network, const Classifier& classifier, const ClassPosteriors& posteriors) {
    const DecisionRule rule(network, classifier);
    return std::ranges::any_of(posteriors, [&](const std::vector<double>& scores) {
        return rule.decide(scores) != rule.decide(posteriors.front());
    });
}

/// Through text, so that the result is the very number that a user would type.
double withDigits(double number, int digits) {
    std::array<char, 32> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, digits).ptr;
    std::from_chars(text.data(), end, number);
    return number;
}

/// One with as few digits as will part the posteriors of `state`. At the prior, positive means "likelier than usual".
std::optional<double> partingThreshold(const ClassPosteriors& posteriors, int state, double prior) {
    const auto [least, most] = std::ranges::minmax_element(posteriors, {}, [&](const auto& row) { return row[state]; });
    // Closer than this, the difference may be rounding, or too slight to be of use.
    constexpr double margin = 1e-7;
    const double low = (*least)[state] * (1 + margin);
    const double high = (*most)[state] * (1 - margin);
    for (int digits = 1; digits <= 9; ++digits) {
        for (const double aim : {prior, (low + high) / 2}) {
            if (const double threshold = withDigits(aim, digits); low < threshold && threshold < high) {
                return threshold;
            }
        }
    }
    return std::nullopt;
}

/// The positive state first, if there is one. Otherwise the rarest, since that is what a threshold is lowered to find.
std::vector<int> statesToSingleOut(const Classifier& classifier, const std::vector<double>& priors) {
    std::vector<int> states;
    for (int state = 0; state < std::ssize(priors); ++state) {
        states.push_back(state);
    }
    std::ranges::stable_sort(states, {}, [&](int state) {
        return classifier.rule == Rule::Threshold && state == classifier.positiveState ? -1 : priors[state];
    });
    return states;
}

} // namespace

std::optional<int> constantDecision(const Diagram& diagram) {
    std::optional<int> only;
    const auto isSecond = [&](Node node) {
        if (!diagram.isSink(node) || diagram.decision(node) == impossible) {
            return false;
        }
        only = only.value_or(diagram.decision(node));
        return only != diagram.decision(node);
    };
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        if (std::ranges::any_of(diagram.children(node), isSecond)) {
            return std::nullopt;
        }
    }
    return isSecond(diagram.root()) ? std::nullopt : only;
}

std::optional<Classifier> withDecidingRule(const Network& network, const Classifier& classifier,
                                           const Control& control) {
    const ClassPosteriors posteriors = probePosteriors(network, classifier, control);
    if (decidesSeveralWays(network, classifier, posteriors)) {
        return classifier;
    }
    if (classifier.classes.size() != 1) {
        return std::nullopt;
    }
    const std::vector<double> priors =
        jointPosterior(network, classifier.classes, Evidence(network.size(), unobserved), control).probabilities;
    for (const int state : statesToSingleOut(classifier, priors)) {
        if (const std::optional<double> threshold = partingThreshold(posteriors, state, priors[state])) {
            return Classifier{classifier.classes, classifier.features, Rule::Threshold, *threshold, state};
        }
    }
    return std::nullopt;
}

} // namespace oddscope
