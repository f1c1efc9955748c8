#pragma once

#include "core/base/control.h"
#include "core/network/project.h"

namespace oddscope {

/// Figure 5 of Shih, Choi and Darwiche (2019). In both, the class C has the single child H0.
enum class NetworkFamily {
    Ladder, ///< a feature on each of H0 … H2m; each odd H hangs between its neighbours, and the even ones split
    Cluster ///< features in chains of three, and all of them children of H0
};

/// With seeded tables. A ladder needs an odd number of features, and clusters a multiple of three.
Project familyMember(NetworkFamily family, int features);

struct FamilySize {
    int features = 0;
    double width = 0;      ///< of the block order
    std::size_t nodes = 0; ///< of the diagram in that order
};

/// Compiles every member from three features to `mostFeatures` by blocks.
std::vector<FamilySize> familySizes(NetworkFamily family, int mostFeatures, const Control& control = Control::none());

} // namespace oddscope
