#pragma once

#include "core/inference/inference.h"
#include "core/sensitivity/analysis.h"

namespace oddscope {

/// What the classifier makes of the evidence after some entries have moved.
struct Response {
    double target = 0; ///< the target's posterior
    Classification classification;
    /// For each decision, how far its posterior is above what it needs to win; the decision boundary is at zero.
    std::vector<double> margins;
};

/// Every class's posterior, and the target's, as functions of one or two entries. Joint probabilities are linear in
/// each entry, so inference at the corners, where each is 0 or 1, gives them everywhere.
class Variation {
public:
    /// The network and the classifier must outlive this. Throws InputError for two entries of one row, or for an entry
    /// that is alone in its row.
    Variation(const Network& network, const Classifier& classifier, const Target& target, const Evidence& evidence,
              std::span<const TableEntry> entries, const Control& control = Control::none());

    /// With the first entry at x and the second, if any, at y. Nothing where that makes the evidence impossible.
    std::optional<Response> at(double x, double y = 0) const;

    /// Values at which to draw an entry's function, from 0 to 1: x0, `steps` equal steps, and then ever
    /// smaller ones over `decades` towards each end, where all the steep parts are.
    static std::vector<double> samplePoints(double x0, int steps, int decades, int perDecade);

private:
    struct Corner {
        std::vector<Scaled> classes; ///< P(c, evidence) for each joint class state
        Scaled target;               ///< P(target, evidence)
    };

    const Network* network_;
    const Classifier* classifier_;
    std::vector<Corner> corners_; ///< bit i of the index is the value of entry i
};

} // namespace oddscope
