#pragma once

#include "core/advice/batch_decider.h"
#include "core/advice/completion_sampler.h"
#include "core/explain/set_family.h"
#include "core/explain/verify/probability.h"

namespace oddscope::advice {

/// The exact mass of the completions that get a decision, and of those that do not.
struct Masses {
    Scaled staying;
    Scaled leaving;

    /// It is 1 only if nothing leaves. The findings must be possible.
    Probability probability() const;
};

/// The same by draws.
struct Hits {
    int staying = 0;
    int draws = 0;

    Probability probability() const { return {static_cast<double>(staying) / draws, draws}; }
};

/// How likely the whole instance is to get one decision, given any possible findings: by a sum, or by draws.
class Staying {
public:
    /// Gets the states of the features that are summed over, with that part's mass.
    using Visit = std::function<void(const std::vector<int>& states, const Masses& masses)>;

    /// The network, the classifier and the control must outlive it.
    Staying(const Network& network, const Classifier& classifier, int decision, const Control& control);

    /// Goes through the joint states of `alsoOpen` and of the other unobserved features that can sway a decision, with
    /// those of `alsoOpen` first. Returns false instead if that takes a table of more than `mostEntries`.
    bool forEachCompletion(const Instance& findings, const FeatureSet& alsoOpen, double mostEntries,
                           const Visit& visit) const;
    /// Nothing if that takes a table of more than `mostEntries`.
    std::optional<Masses> sum(const Instance& findings, double mostEntries) const;

    /// Goes on until `hits` counts so many draws at least. It stays right if a limit ends that early.
    void draw(const Instance& findings, int draws, Random& random, Hits& hits);
    /// Goes on until the margin is no wider.
    void drawToMargin(const Instance& findings, double margin, Random& random, Hits& hits);

private:
    const Network& network_;
    const Classifier& classifier_;
    int decision_;
    const Control& control_;
    VariableSet sways_;
    std::optional<CompletionSampler> sampler_;
    std::optional<BatchDecider> decider_;
    std::optional<Instance> sampled_; ///< the sampler's findings
};

} // namespace oddscope::advice
