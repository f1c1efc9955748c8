#pragma once

#include "core/explain/verify/regions.h"
#include "core/reasoner/answer.h"

namespace oddscope {

struct Question {
    Instance instance;                  ///< may leave features unobserved
    std::vector<Observation> baselines; ///< the user's choices for MC explanations
    std::size_t listed = 20;            ///< how many explanations of each kind are wanted; an engine may find more
};

/// By feature and state, how the instance would stand with that one state chosen, as Gist::decision.
using StateMarks = std::vector<std::vector<int>>;

/// Answers questions about single instances. The window, the report, the command line and the table of cases all ask
/// here, and only present what they get. Every engine means the same by each answer.
///
/// A partial instance that guarantees a decision has reasons too. They are sets of its observed features, and its
/// robustness is how many of those must change to lose the guarantee.
///
/// A reasoner is cheap to make, and serves one thread at a time. What it was made from must outlive it.
class Reasoner {
public:
    using Listener = std::function<void(const Answer&)>;

    virtual ~Reasoner() = default;
    Reasoner(const Reasoner&) = delete;
    Reasoner& operator=(const Reasoner&) = delete;

    const Network& network() const { return network_; }
    const Classifier& classifier() const { return classifier_; }

    /// With little effort, for one instance after another.
    virtual Gist gist(const Instance& instance, const Control& control = Control::none()) = 0;

    /// Where this takes a while, `early` gets a first answer at once, and better ones as they come. At a limit of time
    /// or memory the result is what has been found by then, if that includes the posterior. Throws Cancelled.
    virtual Answer explain(const Question& question, const Control& control = Control::none(),
                           const Listener& early = {}) = 0;

    virtual StateMarks marks(const Instance& instance, const Control& control = Control::none()) = 0;

    /// A possible instance in `box` with a wanted decision. It leans to the states of `near`, which may be empty.
    virtual Lookup find(const Box& box, const DecisionFilter& wanted, const Instance& near,
                        const Control& control = Control::none()) = 0;

    /// The instance that one of the answer's contrastive reasons leads to. It differs from the answer's on that reason
    /// alone, and also gives states to the unobserved features.
    DecidedInstance changeFor(const Answer& answer, const FeatureSet& contrastiveReason,
                              const Control& control = Control::none());

    /// Why a sufficient reason needs `feature`: an instance that agrees with the rest of the reason and yet gets
    /// another decision.
    Lookup witness(const Answer& answer, const FeatureSet& reason, int feature,
                   const Control& control = Control::none());

    /// The box of the completions of `partial`.
    Box completionsOf(const Instance& partial) const;

protected:
    Reasoner(const Network& network, const Classifier& classifier) : network_(network), classifier_(classifier) {}

private:
    Lookup overturn(const Answer& answer, const Instance& partial, const Instance& near, const Control& control);

    const Network& network_;
    const Classifier& classifier_;
};

/// `diagram` must be that of the classifier. The lists may take so many `steps`: by default a few seconds and a few
/// hundred megabytes.
std::unique_ptr<Reasoner> makeDiagramReasoner(const Network& network, const Classifier& classifier,
                                              const Diagram& diagram, std::size_t steps = 16'000'000);

} // namespace oddscope
