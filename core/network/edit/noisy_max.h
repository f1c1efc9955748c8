#pragma once

#include "core/network/network.h"

namespace oddscope {

/// The full table of a noisy-MAX variable, whose states run from the strongest to "absent". Each parent, and the leak,
/// has an independent effect, and the variable takes the strongest. `effects` holds for each parent a distribution
/// per state of that parent, one after another.
std::vector<double> expandNoisyMax(const std::vector<std::vector<double>>& effects, std::span<const double> leak);

/// The same as a person states it. With two states it is a noisy-OR.
struct NoisyCauses {
    bool absentIsFirst = true; ///< the states grow stronger from the first on, or else from the last back
    /// A row for each state of each parent, and a last one for the leak. A row has the chance that this cause alone
    /// brings about each state but "absent", in their declared order.
    std::vector<std::vector<double>> chances;
};

/// Throws InputError, naming the cause, where its chances sum to more than 1.
std::vector<double> noisyMaxTable(const Network& network, int variable, const NoisyCauses& causes);

} // namespace oddscope
