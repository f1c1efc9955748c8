#pragma once

#include "core/search/adversary.h"

namespace oddscope::search {

/// Whittles the observed features of an instance down to a minimal sufficient reason. A feature leaves only with a
/// proof, so the reason is sufficient wherever the work stops.
class ReasonSearch {
public:
    /// `instance` must guarantee a decision, and `overturn` be all others. The adversary and the goal must outlive
    /// this.
    ReasonSearch(Adversary& adversary, const Goal& overturn, const Instance& instance);

    /// Starts without `feature`, if the rest is proven to be enough.
    bool leaveOut(int feature, Effort& effort);
    /// Goes on until the reason is minimal, or the effort is used up.
    void advance(Effort& effort);

    FeatureSet reason() const;
    bool isMinimal() const;
    /// Those that had to be searched for. Exact elimination needs none, and finds any of them again at once.
    const std::vector<DecidedInstance>& witnesses() const { return witnesses_; }

private:
    enum class Status : char { Free, Doubtful, Needed };

    void release(int feature);
    std::vector<int> doubtful() const;
    void whittleExactly(StateLeads& exact, Effort& effort);
    void rankByHarm(Effort& effort);
    void releaseByBound(Effort& effort);
    void settle(int feature, Effort& effort);
    Region withOtherState(int feature) const;
    void noteWitness(int feature, const DecidedInstance& witness, Effort& effort);

    Adversary& adversary_;
    const Goal& overturn_;
    Instance instance_;
    Region region_;
    std::vector<Status> statuses_;
    std::vector<DecidedInstance> witnesses_;
    std::vector<int> ranked_;     ///< the observed features, the most harmless first
    std::size_t nextByBound_ = 0; ///< in `ranked_`
    std::size_t stride_ = 1;      ///< how many to release at once
    Instance adverse_; ///< the instance of the region that comes closest to another decision, as far as known
};

} // namespace oddscope::search
