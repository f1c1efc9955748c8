#pragma once

#include "core/compile/compile.h"
#include "core/compile/focus_note.h"

namespace oddscope {

/// The features that a focus is over, and what becomes of the others for one instance. They are held at the instance's
/// states. Where it has none they stay unobserved, so the focus then decides from the posterior given the rest.
class Focus {
public:
    /// `features` may come in any order.
    Focus(const Instance& instance, std::vector<int> features);

    /// Rising. The narrowed classifier, and so the diagram, numbers them by their place here.
    const std::vector<int>& features() const { return features_; }
    bool contains(int feature) const;
    /// By feature of the whole classifier; `unobserved` for those that are not held.
    const Instance& held() const { return held_; }
    std::vector<int> heldFeatures() const;
    std::vector<int> unobservedFeatures() const;
    /// Those two by name.
    FocusNote note(const Network& network, const Classifier& whole) const;

    /// The features outside the focus in which `instance` is not as the focus takes it.
    std::vector<int> departuresOf(const Instance& instance) const;
    bool speaksFor(const Instance& instance) const { return departuresOf(instance).empty(); }

    Classifier narrowed(const Classifier& whole) const;
    Instance narrowed(const Instance& whole) const;
    /// The places of those of `features` that are in the focus.
    std::vector<int> placesOf(const std::vector<int>& features) const;

    /// As compileFocus() and secondsToCompile(). `options.order` is of places.
    Diagram compile(const Network& network, const Classifier& whole, const CompileOptions& options = {},
                    const Control& control = Control::none()) const;
    double seconds(const Network& network, const Classifier& whole, const Control& control = Control::none()) const;

    bool operator==(const Focus&) const = default;

private:
    /// The classifier without the features that stay unobserved, and `held_` for it.
    std::pair<Classifier, Instance> observedPart(const Classifier& whole) const;

    std::vector<int> features_;
    Instance held_;
};

} // namespace oddscope
