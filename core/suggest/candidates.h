#pragma once

#include "core/compile/relevance.h"
#include "core/suggest/suggestions.h"

namespace oddscope::suggesting {

/// A variable that might be the class, and what it would be decided from.
struct Candidate {
    int variable = 0;
    Purpose purpose = Purpose::Diagnose;
};

/// The likeliest first. The purposes take turns, led by the one that the network's shape speaks for.
std::vector<Candidate> rankedCandidates(const Network& network, const compiler::Relevance& relevance,
                                        const Control& control);

/// The choices of features for a candidate, the best first. Each feature bears on the class, given the others.
std::vector<std::vector<int>> featureChoices(const Network& network, Candidate candidate);

} // namespace oddscope::suggesting
