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
    /// `model` must outlive it. The whole diagram serves every region, so it is taken if it costs at most
    /// `mostCostOfWhole` nanoseconds, whatever effort is left.
    explicit FocusLookup(const ScoreModel& model, double mostCostOfWhole = 3e9)
        : model_(model), mostCostOfWhole_(mostCostOfWhole) {}

    /// A cheapest instance. Not known where the compile would take more than the effort that is left.
    Lookup find(const Region& region, const Goal& goal, Effort& effort);

private:
    /// The features that have one state left, and those that do not matter.
    Instance heldBy(const Region& region) const;
    double costOfCompiling(const Instance& held, Effort& effort) const;
    bool prepare(const Region& region, Effort& effort);

    const ScoreModel& model_;
    double mostCostOfWhole_;
    std::optional<double> costOfWhole_;
    Instance held_;
    std::optional<Diagram> diagram_; ///< it numbers the features that are not held by their place among those
};

} // namespace oddscope::search
