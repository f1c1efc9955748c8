#include "core/compile/instance_focus.h"

#include "core/compile/focus.h"

#include <algorithm>

namespace oddscope {

Focus::Focus(const Instance& instance, std::vector<int> features) : features_(std::move(features)), held_(instance) {
    std::ranges::sort(features_);
    for (const int feature : features_) {
        held_[feature] = unobserved;
    }
}

bool Focus::contains(int feature) const {
    return std::ranges::binary_search(features_, feature);
}

std::vector<int> Focus::heldFeatures() const {
    return departuresOf(Instance(held_.size(), unobserved));
}

std::vector<int> Focus::unobservedFeatures() const {
    std::vector<int> found;
    for (int feature = 0; feature < std::ssize(held_); ++feature) {
        if (held_[feature] == unobserved && !contains(feature)) {
            found.push_back(feature);
        }
    }
    return found;
}

FocusNote Focus::note(const Network& network, const Classifier& whole) const {
    FocusNote named;
    for (const int feature : heldFeatures()) {
        const Variable& variable = network[whole.features[feature]];
        named.held.push_back({variable.name, variable.states[held_[feature]]});
    }
    for (const int feature : unobservedFeatures()) {
        named.unobservedFeatures.push_back(network[whole.features[feature]].name);
    }
    return named;
}

std::vector<int> Focus::departuresOf(const Instance& instance) const {
    std::vector<int> found;
    for (int feature = 0; feature < std::ssize(held_); ++feature) {
        if (instance[feature] != held_[feature] && !contains(feature)) {
            found.push_back(feature);
        }
    }
    return found;
}

Classifier Focus::narrowed(const Classifier& whole) const {
    Classifier narrow = whole;
    narrow.features = narrowed(whole.features);
    return narrow;
}

Instance Focus::narrowed(const Instance& whole) const {
    Instance narrow;
    for (const int feature : features_) {
        narrow.push_back(whole[feature]);
    }
    return narrow;
}

std::vector<int> Focus::placesOf(const std::vector<int>& features) const {
    std::vector<int> places;
    for (const int feature : features) {
        if (contains(feature)) {
            places.push_back(static_cast<int>(std::ranges::lower_bound(features_, feature) - features_.begin()));
        }
    }
    return places;
}

std::pair<Classifier, Instance> Focus::observedPart(const Classifier& whole) const {
    Classifier classifier = whole;
    classifier.features.clear();
    Instance states;
    for (int feature = 0; feature < std::ssize(held_); ++feature) {
        if (held_[feature] != unobserved || contains(feature)) {
            classifier.features.push_back(whole.features[feature]);
            states.push_back(held_[feature]);
        }
    }
    return {classifier, states};
}

Diagram Focus::compile(const Network& network, const Classifier& whole, const CompileOptions& options,
                       const Control& control) const {
    const auto [classifier, states] = observedPart(whole);
    return compileFocus(network, classifier, states, options, control);
}

double Focus::seconds(const Network& network, const Classifier& whole, const Control& control) const {
    const auto [classifier, states] = observedPart(whole);
    return secondsToCompile(network, classifier, states, control);
}

} // namespace oddscope
