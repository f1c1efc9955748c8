#pragma once

#include "core/reasoner/reasoner.h"

namespace oddscope {

/// How long the search may go on. The times are seconds of one core by a cost model, and not by a clock; the limits of
/// a Control hold besides.
struct SearchOptions {
    int threads = 0;           ///< 0 uses every core
    double seconds = 60;       ///< for the decision, the robustness and a minimal reason, and for find()
    double listSeconds = 0.5;  ///< for each list of explanations beyond its first
    double gistSeconds = 0.05; ///< for all of gist()
};

/// The engine that needs no diagram, and so explains a classifier of any size. Where nothing is hidden it is exact in
/// polynomial time; otherwise it proves what it can, and says so. Throws InputError for an invalid network or
/// classifier.
std::unique_ptr<Reasoner> makeSearchReasoner(const Network& network, const Classifier& classifier,
                                             const SearchOptions& options = {});

/// Reads `diagram` where there is one, and searches where it is null.
std::unique_ptr<Reasoner> makeReasoner(const Network& network, const Classifier& classifier, const Diagram* diagram,
                                       const SearchOptions& options = {});

} // namespace oddscope
