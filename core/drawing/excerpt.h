#pragma once

#include "core/network/network.h"

namespace oddscope {

/// What a small picture of a large network shows: the classes, and a shortest chain of arcs to each chosen variable.
struct ExcerptRequest {
    std::vector<int> classes;
    std::vector<int> needed;
    std::vector<int> spare; ///< taken nearest first, while the excerpt has at most `most` variables
    int most = 0;
};

/// Row n holds the variables that are n arcs from a class, in whichever direction, ordered so that no two chains cross.
/// A last row holds the needed variables that nothing links to a class.
std::vector<std::vector<int>> excerptRows(const Network& network, const ExcerptRequest& request);

} // namespace oddscope
