#pragma once

#include <string>
#include <vector>

namespace oddscope {

/// What a file or a printout must say about a diagram that is a focus, so that nobody takes it for the classifier.
struct FocusNote {
    struct Held {
        std::string feature;
        std::string state;
    };

    std::vector<Held> held;
    std::vector<std::string> unobservedFeatures;

    /// The diagram is then the whole one.
    bool empty() const { return held.empty() && unobservedFeatures.empty(); }
};

} // namespace oddscope
