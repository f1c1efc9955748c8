#pragma once

#include "core/base/workers.h"
#include "core/reasoner/answer.h"
#include "core/search/lead_bound.h"
#include "core/search/scorer.h"

#include <mutex>

namespace oddscope::search {

/// Settles whether a region has an instance that wins the duels of one way. It splits the region by the states of one
/// feature after another, and drops each part that the bound rules out. Single instances are judged by their exact
/// scores, so a loose bound costs only time.
class BranchAndBound {
public:
    /// The bound of each worker; it is asked on that worker's thread.
    using Bounds = std::function<LeadBound&(int worker)>;

    /// All arguments must outlive it.
    BranchAndBound(const ScoreModel& model, const Scorer& scorer, const Goal& goal, const Way& way, Effort& effort)
        : model_(model), scorer_(scorer), goal_(goal), way_(way), effort_(effort) {}

    /// Nothing is a proof. Features that do not matter keep the states of `near`.
    std::optional<DecidedInstance> run(Region region, const Instance& near, const Bounds& bounds, Workers& workers);

private:
    struct Part {
        Region region;
        double margin = 0;
    };
    struct Branch {
        int state = 0;
        double margin = 0;
    };
    struct Split {
        int feature = -1;             ///< -1 where a single instance is left
        std::vector<Branch> branches; ///< those that are not ruled out, the most promising first
    };
    /// What one thread works with.
    struct Walker {
        LeadBound& bound;
        std::vector<double> promise; ///< by feature: how far a split on it lowered the bound when last tried
    };

    Split choose(Walker& walker, Region& region, double margin, std::size_t candidates);
    Split splitOn(Walker& walker, Region& region, double margin, int feature);
    void descend(Walker& walker, Region& region, double margin);
    void judge(const Region& region);

    const ScoreModel& model_;
    const Scorer& scorer_;
    const Goal& goal_;
    const Way& way_;
    Effort& effort_;
    std::atomic<bool> done_ = false;
    std::mutex mutex_;
    std::optional<DecidedInstance> found_;
};

} // namespace oddscope::search
