#pragma once

#include "core/compile/contraction/tree.h"

namespace oddscope::contraction {

/// Nanoseconds per move, in the units of productCost().
inline constexpr double annealingMoveCost = 45;

/// A tree for the same product that costs no more, from simulated annealing over rotations of subtrees (Kalachev,
/// Panteleev and Yung 2021). The result depends on the arguments alone.
Tree annealed(const Tree& start, const Extents& extents, double moves, std::uint64_t seed, const Control& control);

} // namespace oddscope::contraction
