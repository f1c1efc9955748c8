#pragma once

#include "core/search/search_reasoner.h"

namespace oddscope::advice {

/// What both engines of recourse are asked.
struct ChangeOffer {
    Instance home; ///< whole; it has no wanted decision
    /// By feature and state; infinite where a state is barred. The states of `home` cost nothing, and all other states
    /// of one feature cost the same.
    std::vector<std::vector<double>> costs;
    DecisionFilter wanted;
    std::size_t listed = 1;
};

/// Minimal changes, the cheapest first.
struct CheapestChanges {
    std::vector<DecidedInstance> changes;
    double leastCost = 0;
    bool provenCheapest = false;
    bool complete = false;
    bool cutShort = false;
};

CheapestChanges changesInDiagram(const Diagram& diagram, const ChangeOffer& offer, const Control& control);
CheapestChanges changesBySearch(const Network& network, const Classifier& classifier, const ChangeOffer& offer,
                                const SearchOptions& options, const Control& control);

} // namespace oddscope::advice
