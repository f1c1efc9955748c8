#include "core/advice/focus_choice.h"

#include "core/advice/weights.h"
#include "core/base/error.h"
#include "core/compile/relevance.h"
#include "core/diagram/folding.h"
#include "core/diagram/reorder.h"
#include "core/explain/feature_sets.h"
#include "core/search/search_reasoner.h"

#include <algorithm>
#include <array>

namespace oddscope {
namespace {

// What fits a panel of a small screen. The weight is that of an Excerpt.
constexpr std::size_t usualFocusFeatures = 8;
constexpr std::size_t focusFeaturesBeyondTheChange = 2;
constexpr std::size_t mostFocusNodes = 22;
constexpr int mostFocusWeight = 100;

constexpr std::size_t mostFocusCandidates = 32;
// Seconds of one core, by the cost models.
constexpr double secondsToFindAChange = 0.15;
constexpr double secondsToChooseAFocus = 1;
constexpr double secondsForAnOwnFocus = 10;

/// Of the findings alone: the fewest that must change for their posterior to give another decision, or to be possible.
std::vector<int> smallestKnownChange(const Network& network, const Classifier& classifier, const Instance& instance,
                                     const Control& control) {
    const Focus findings(instance, observedFeatures(instance));
    const Classifier narrow = findings.narrowed(classifier);
    const Instance states = findings.narrowed(instance);
    if (states.empty()) {
        return {};
    }
    const auto reasoner =
        makeSearchReasoner(network, narrow, {.threads = 1, .seconds = secondsToFindAChange, .listSeconds = 0});
    const Answer answer = reasoner->explain({states, {}, 1}, control);
    std::vector<int> change;
    if (const std::vector<FeatureSet> found = answer.contrastive.first(1, control); !found.empty()) {
        change = found.front();
    } else if (answer.decision == impossible) {
        const Box everything = reasoner->completionsOf(Instance(states.size(), unobserved));
        const Lookup possible = reasoner->find(everything, otherThan(impossible), states, control);
        change = possible.found ? changedFeatures(states, possible.found->instance) : change;
    }
    for (int& feature : change) {
        feature = findings.features()[feature];
    }
    return change;
}

int drawingWeight(const Diagram& diagram) {
    Excerpt whole(diagram);
    whole.spread(std::array{diagram.root()}, INT_MAX);
    return whole.weight();
}

/// Grows a focus by one feature after another.
class FocusChooser {
public:
    FocusChooser(const Network& network, const Classifier& classifier, const Instance& instance, const Control& control)
        : network_(network), classifier_(classifier), instance_(instance), control_(control) {}

    /// Nothing where the time that is left does not allow for it.
    std::optional<FocusDiagram> compiled(std::vector<int> features) {
        Focus focus(instance_, std::move(features));
        try {
            const double seconds = focus.seconds(network_, classifier_, control_);
            if (seconds > secondsLeft_) {
                return std::nullopt;
            }
            secondsLeft_ -= seconds;
            Diagram diagram = focus.compile(network_, classifier_, {}, control_);
            return FocusDiagram{std::move(focus), std::move(diagram)};
        } catch (const LimitError&) {
            control_.check();
            return std::nullopt;
        }
    }

    FocusDiagram grown(FocusDiagram best, const std::vector<int>& ranking) {
        const std::size_t first = best.focus.features().size();
        const std::size_t mostFeatures = std::max(usualFocusFeatures, first + focusFeaturesBeyondTheChange);
        // A long change is a tall diagram by itself, and that is no reason to show nothing beside it.
        const bool tall = first + focusFeaturesBeyondTheChange > usualFocusFeatures;
        const std::size_t mostNodes = std::max(mostFocusNodes, tall ? 2 * best.diagram.decisionNodeCount() : 0);
        const int mostWeight = std::max(mostFocusWeight, tall ? 2 * drawingWeight(best.diagram) : 0);
        std::size_t tried = 0;
        for (const int feature : ranking) {
            std::vector<int> features = best.focus.features();
            if (features.size() >= mostFeatures || tried == mostFocusCandidates) {
                break;
            }
            if (best.focus.contains(feature)) {
                continue;
            }
            ++tried;
            features.push_back(feature);
            std::optional<FocusDiagram> next = compiled(std::move(features));
            if (next && isWorthARow(*next, feature) && next->diagram.decisionNodeCount() <= mostNodes &&
                drawingWeight(next->diagram) <= mostWeight) {
                best = std::move(*next);
            }
        }
        return best;
    }

private:
    /// While the diagram is constant, features that do nothing alone may yet do something together.
    static bool isWorthARow(const FocusDiagram& next, int feature) {
        const std::vector<int> tested = testedFeatures(next.diagram);
        return tested.empty() || std::ranges::count(tested, next.focus.placesOf({feature}).front()) > 0;
    }

    const Network& network_;
    const Classifier& classifier_;
    const Instance& instance_;
    const Control& control_;
    double secondsLeft_ = secondsToChooseAFocus;
};

} // namespace

std::vector<int> rankFeatures(const Network& network, const Classifier& classifier, const Instance& instance,
                              const Control& control) {
    std::vector<int> findings;
    std::vector<int> others = classifier.features;
    for (const FindingWeight& finding : weighFindings(network, classifier, instance, control).findings) {
        findings.push_back(finding.feature);
        std::erase(others, classifier.features[finding.feature]);
    }
    if (!others.empty()) {
        others = compiler::Relevance(network, control).ranked(classifier.classes, others);
    }
    for (int& other : others) {
        other = featureOfVariable(network, classifier, other);
    }
    std::vector<int> ranking;
    for (std::size_t place = 0; ranking.size() < instance.size(); ++place) {
        for (const std::vector<int>* kind : {&findings, &others}) {
            if (place < kind->size()) {
                ranking.push_back((*kind)[place]);
            }
        }
    }
    return ranking;
}

FocusDiagram chooseFocus(const Network& network, const Classifier& classifier, const Instance& instance,
                         const std::vector<int>& ranking, const std::vector<int>& change, const Control& control) {
    FocusChooser chooser(network, classifier, instance, control);
    const auto startFrom = [&](const std::vector<int>& features) {
        return features.empty() || features.size() > longestChangeInFocus ? std::nullopt : chooser.compiled(features);
    };
    std::optional<FocusDiagram> start = startFrom(change);
    if (!start) {
        start = startFrom(smallestKnownChange(network, classifier, instance, control));
    }
    FocusDiagram chosen =
        chooser.grown(start ? std::move(*start) : focusOn(network, classifier, instance, {}, control), ranking);

    // A path ends at the first feature that is unobserved, so those go last.
    const Instance states = chosen.focus.narrowed(instance);
    std::vector<int> order = chosen.diagram.order();
    std::ranges::stable_partition(order, [&](int place) { return states[place] != unobserved; });
    if (order != chosen.diagram.order()) {
        chosen.diagram = reorder(chosen.diagram, order, control);
    }
    return chosen;
}

FocusDiagram focusOn(const Network& network, const Classifier& classifier, const Instance& instance,
                     const std::vector<int>& order, const Control& control) {
    const Focus focus(instance, order);
    if (!order.empty() && focus.seconds(network, classifier, control) > secondsForAnOwnFocus) {
        throw LimitError(message("A focus on these %1 features would take too long. Hold some of them.", order.size()));
    }
    return {focus, focus.compile(network, classifier, {.order = focus.placesOf(order)}, control)};
}

} // namespace oddscope
