#pragma once

#include "core/base/error.h"
#include "core/learn/expectation.h"

#include <cstdint>

namespace oddscope {

struct FitOptions {
    double smoothing = 1;  ///< added to every count
    std::vector<int> kept; ///< variables whose tables stay as they are
    int mostIterations = 10'000;
    std::uint64_t seed = 1; ///< of the starts that tell the states of a hidden variable apart
};

/// What became of one variable's table.
struct TableFit {
    enum class Outcome {
        Estimated,
        Kept,
        NoEvidence ///< neither the variable nor any below it is ever observed, so the table stays as it is
    };

    Outcome outcome = Outcome::Estimated;
    int observedCases = 0;    ///< 0 for a hidden variable
    TableEntry mostChanged;   ///< the first entry where nothing has changed
    double largestChange = 0; ///< of that entry, without its sign
};

struct Fitted {
    Network network;
    std::vector<TableFit> tables; ///< by variable
    int cases = 0;                ///< that were used
    /// Natural, of the cases that were used. Minus infinity where the old tables made one impossible.
    double logLikelihoodBefore = 0;
    double logLikelihood = 0;
    std::vector<double> course; ///< the log-likelihood at the start, and after each iteration
    std::vector<Message> notes; ///< what the user should know about the result

    int iterations() const { return static_cast<int>(course.size()) - 1; }
};

/// Fits the tables of a valid network to cases: by counting where that is enough, and otherwise by EM from the
/// network's own tables, until an iteration gains less than a millionth. EM finds a local maximum. No iteration lowers
/// the likelihood; with smoothing, that holds with the added counts taken as cases.
/// Throws InputError if no case can be used.
Fitted fitTables(const Network& network, CountedCases cases, const FitOptions& options = {},
                 const Control& control = Control::none());

} // namespace oddscope
