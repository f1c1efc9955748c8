#pragma once

#include "core/compile/blocks/block_table.h"
#include "core/network/edit/arcs.h"
#include "core/network/graph.h"

namespace oddscope {

/// Definition 4 and Figure 4 of Shih, Choi and Darwiche (2019). Ratios are P(v | H = 1 - sign) / P(v | H = sign) for
/// instances v of the remaining features; those up to the coefficient get the favoured decision.
struct RatioLine {
    struct Dot {
        double ratio = 0;
        int decision = 0;
        Instance instance; ///< v; the features of the earlier blocks are unobserved
    };

    int sign = 0;
    int favoured = 0;
    double coefficient = 0;
    double alpha = 0;      ///< 0 when no instance gets the favoured decision
    double beta = 0;       ///< infinity when all do
    std::vector<Dot> dots; ///< by rising ratio
    bool sampled = false;  ///< the dots are a seeded sample of the possible instances, and not all of them
    /// The dots that define the interval, which even a sample has. There is none for a decision that nothing gets.
    std::optional<std::size_t> atAlpha;
    std::optional<std::size_t> atBeta;

    /// The dots that a similar subclassifier with the same sign and this coefficient decides otherwise, nearest to the
    /// interval first.
    std::vector<std::size_t> changedBy(double otherCoefficient) const;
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
/// The same without its line, which takes no compiling.
Subclassifier subclassifierTablesAt(const Network& network, const Classifier& classifier, const BlockChain& chain,
                                    std::size_t block, const Instance& instance);

/// How Definition 2 changes the graph. It is the same for every u.
struct SubclassifierShape {
    VariableSet kept;
    std::vector<Arc> cutArcs; ///< into the classes and the splitters
    std::vector<Arc> newArcs; ///< from the classes to the splitters
};
/// Above the first block it is the whole classifier, with nothing changed.
SubclassifierShape subclassifierShape(const Network& network, const Classifier& classifier, const BlockOrder& blocks,
                                      std::size_t block);

} // namespace oddscope
