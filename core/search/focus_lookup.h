#pragma once

#include "core/reasoner/answer.h"
#include "core/search/effort.h"
#include "core/search/goal.h"
#include "core/search/region.h"

namespace oddscope::search {

/// For a graph that is too wide for any bound: compiles the diagram of the features that a region leaves open, and
/// reads the answer there. It keeps the last diagram for the regions that fit it.
class FocusLookup {
public:
    /// `model` must outlive it.
    explicit FocusLookup(const ScoreModel& model) : model_(model) {}

    /// A cheapest instance. Not known where the compile would take more than the effort that is left.
    Lookup find(const Region& region, const Goal& goal, Effort& effort);

private:
    bool prepare(const Instance& held, Effort& effort);

    const ScoreModel& model_;
    Instance held_;
    std::optional<Diagram> diagram_;
    std::optional<double> costOfWhole_;
};

} // namespace oddscope::search
