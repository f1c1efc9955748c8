#pragma once

#include "core/advice/flat_plan.h"
#include "core/base/random.h"
#include "core/inference/scaled.h"
#include "core/network/classifier.h"

namespace oddscope {

/// Draws the completions of some findings, each with exactly its probability given them, however rare the findings are.
/// The ancestors of the findings are drawn by walking an elimination backwards, and the rest from their tables.
class CompletionSampler {
public:
    /// Both must outlive the sampler.
    CompletionSampler(const Network& network, const Classifier& classifier);

    /// Returns whether the findings are possible. Only then may there be draws.
    bool setFindings(const Instance& findings, const Control& control = Control::none());

    Instance draw(Random& random);
    /// The same by variable, with states for the features' ancestors too.
    void drawInto(Evidence& states, Random& random);

private:
    /// A variable that can be drawn once its parents are.
    struct Source {
        int variable = 0;
        int stateCount = 0;
        std::vector<std::pair<int, std::size_t>> parentStrides;
        std::vector<double> bounds; ///< as the table; a number below a state's bound gives it, or an earlier state
    };

    void drawAncestors(Evidence& states, Random& random);

    const Network& network_;
    const Classifier& classifier_;
    std::vector<Source> sources_; ///< parents first

    Evidence findings_;
    std::vector<const Source*> below_; ///< those that are no ancestors of the findings
    Plan plan_;
    std::vector<advice::FlatStep> steps_;
    std::vector<std::vector<Scaled>> factors_;
    std::vector<std::size_t> chosen_; ///< by factor, the entry that the present draw has
};

} // namespace oddscope
