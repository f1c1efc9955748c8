#pragma once

#include "core/compile/blocks/block_table.h"

namespace oddscope {

/// Definition 4 and Figure 4 of Shih, Choi and Darwiche (2019). Ratios are P(v | H = 1 - sign) / P(v | H = sign) for
/// instances v of the remaining features; those up to the coefficient get the favoured decision.
struct RatioLine {
    struct Dot {
        double ratio = 0;
        int decision = 0;
    };

    int sign = 0;
    int favoured = 0;
    double coefficient = 0;
    double alpha = 0; ///< 0 when no instance gets the favoured decision
    double beta = 0;  ///< infinity when all do
    std::vector<Dot> dots;
    bool sampled = false; ///< the dots are a seeded sample of the possible instances, and not all of them
};

/// Definition 2: what is left of a classifier once the features u of the earlier blocks are known.
struct Subclassifier {
    bool possible = false;     ///< whether P(u) > 0; if not, all else is empty
    std::vector<double> prior; ///< P(c | u), by joint class state
    /// P(h | c, u), by c and then by joint state of the splitters; a row of zeros where P(c | u) is zero.
    std::vector<std::vector<double>> splitterTable;
    /// Only where the block has intervals and its splitter's two states pull towards different decisions.
    std::optional<RatioLine> line;
};

/// The subclassifier above `block`. `instance` must have a state for each feature of the earlier blocks.
Subclassifier subclassifierAt(const Network& network, const Classifier& classifier, const BlockChain& chain,
                              std::size_t block, const Instance& instance, const Control& control = Control::none(),
                              std::size_t mostDots = 256);

} // namespace oddscope
