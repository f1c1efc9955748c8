#pragma once

#include "core/base/workers.h"
#include "core/inference/case_classifier.h"
#include "core/search/search_reasoner.h"

#include <unordered_map>

namespace oddscope {

/// What the rule makes of one case. Nothing but the decision is set for an impossible one.
struct RowDecision {
    int decision = impossible;    ///< the rule, applied to the posterior given the observed features
    double posterior = 0;         ///< of the decision
    double positivePosterior = 0; ///< under the threshold rule
    double levelToBeat = 0;       ///< for the posterior: the threshold as the decision sees it, or else the runner-up's
};

/// A row's robustness is 0 where its unobserved features alone could change the decision.
Robustness robustnessOfRow(const Gist& gist);

struct RowAnswer : RowDecision {
    std::optional<Gist> gist; ///< none where no reasoner was asked, and for an impossible case
};

/// Answers one case after another in bounded memory, and remembers recent answers. For one thread at a time.
class RowReasoner {
public:
    /// Both must outlive it. Without a reasoner there are no robustness and no reasons.
    RowReasoner(const Network& network, const Classifier& classifier, std::unique_ptr<Reasoner> reasoner)
        : network_(network), classifier_(classifier), inference_(network, classifier), reasoner_(std::move(reasoner)) {}

    /// The result lasts until the next call.
    const RowAnswer& answer(const Instance& instance, const Control& control = Control::none());
    /// For other questions about a case. There must be one.
    Reasoner& reasoner() { return *reasoner_; }

private:
    struct InstanceHash {
        std::size_t operator()(const Instance& instance) const;
    };

    RowAnswer workOut(const Instance& instance, const Control& control);

    const Network& network_;
    const Classifier& classifier_;
    CaseClassifier inference_;
    std::unique_ptr<Reasoner> reasoner_;
    std::unordered_map<Instance, RowAnswer, InstanceHash> recent_;
};

/// How the rows of a table are to be answered.
struct RowEngine {
    const Diagram* diagram = nullptr; ///< null searches
    SearchOptions options;            ///< its threads share out the rows, and not the search within one
    bool explains = true;
};

/// A RowReasoner for each thread.
class RowCrew {
public:
    /// The network, the classifier and the diagram must outlive it.
    RowCrew(const Network& network, const Classifier& classifier, const RowEngine& engine);

    int size() const { return workers_.count(); }
    /// As Workers::run().
    void run(std::size_t taskCount, const std::function<void(std::size_t task, RowReasoner&)>& task);

private:
    const Network& network_;
    const Classifier& classifier_;
    RowEngine engine_;
    Workers workers_;
    std::vector<std::unique_ptr<RowReasoner>> reasoners_; ///< by worker, each made on first use
};

} // namespace oddscope
