#pragma once

#include "core/search/change_list.h"
#include "core/search/reason_search.h"
#include "core/search/weight_sum.h"

namespace oddscope::search {

/// All the searches about one instance that guarantees a decision. Each can be stopped and taken up again, and what
/// they have found can be read at any time.
class Inquiry {
public:
    /// `adversary` must outlive it.
    Inquiry(Adversary& adversary, const Instance& instance, int decision);
    Inquiry(const Inquiry&) = delete;
    Inquiry& operator=(const Inquiry&) = delete;

    /// Asks for MC explanations too. The instance must be whole.
    void setBaselines(const Instance& baselines);

    /// Gives each first answer that is not settled so much effort: the reason, the change and the MC explanation.
    void takeTurns(double effortOfEach, Effort& effort);
    /// Whether the reason is minimal and the robustness settled.
    bool hasEssentials() const;
    /// Gives each list so much effort to reach `most` entries.
    void extendLists(std::size_t most, double effortOfEach, Effort& effort);

    Gist gist() const;
    void describe(Answer& answer) const;

private:
    void startChanges(Effort& effort);
    void listSufficient(std::size_t most, double share, Effort& effort);
    void listByDuality(std::size_t most, Effort& effort);
    void listVariations(std::size_t most, Effort& effort);
    void addSufficient(FeatureSet reason);
    std::vector<Role> roles(const Answer& answer) const;
    Climber climber(Effort& effort) const;

    Adversary& adversary_;
    Instance instance_;
    int decision_;
    Goal overturn_;
    Goal keep_;
    std::optional<WeightSum> weights_;
    ReasonSearch reason_;
    std::optional<ChangeSearch> change_;
    std::optional<ChangeSearch> kept_; ///< from the baselines back to the decision
    double spentOnKept_ = 0;
    bool changesStarted_ = false;
    std::optional<ChangeList> changes_;
    std::optional<ChangeList> keptLists_;
    std::vector<FeatureSet> sufficient_; ///< proven minimal, the shortest first
    std::size_t noReasonBelow_ = 0;      ///< a length
    bool allSufficient_ = false;
    std::size_t weightReasons_ = 1;     ///< how many reasons the weights are known to give
    std::vector<bool> inWeightReasons_; ///< by feature
    std::vector<DecidedInstance> met_;
    std::vector<std::optional<bool>> overturnsAlone_; ///< by feature
};

} // namespace oddscope::search
