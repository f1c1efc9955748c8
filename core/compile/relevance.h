#pragma once

#include "core/base/control.h"
#include "core/network/network.h"

#include <cstdint>

namespace oddscope::compiler {

/// How much variables tell about each other, from seeded samples of the network. It works on any network, however
/// wide, so it can guide the choice of a classifier before anything is known to compile.
class Relevance {
public:
    Relevance(const Network& network, const Control& control);

    /// The mutual information in nats, less what chance alone would show.
    double between(int a, int b) const;

    /// The candidates that tell most about the classes first, and among those that tell nothing alone, the nearest.
    std::vector<int> ranked(const std::vector<int>& classes, std::vector<int> candidates) const;

private:
    const Network& network_;
    std::vector<std::vector<int>> samples_; ///< by variable
};

} // namespace oddscope::compiler
