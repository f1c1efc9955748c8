#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

#include <functional>
#include <optional>
#include <vector>

namespace oddscope {

/// Questions about instances that may leave features unobserved. countOutcomes() counts their completions.

/// Tells the decisions that are looked for. It is asked about `impossible` too.
using DecisionFilter = std::function<bool(int decision)>;

/// Accepts every decision but this one, and never `impossible`.
DecisionFilter otherThan(int decision);

/// Accepts this decision alone.
DecisionFilter sameAs(int decision);

bool isWhole(const Instance& instance);

/// The one decision that the possible completions reach, which is a guarantee; `impossible` when no completion is
/// possible; nothing when they reach several. For a whole instance it is its decision.
std::optional<int> settledDecision(const Diagram& diagram, const Instance& partial);

/// By feature and state, the settledDecision() once that one state is chosen.
std::vector<std::vector<std::optional<int>>> decisionsAfterOneChange(const Diagram& diagram, const Instance& partial,
                                                                     const Control& control = Control::none());

/// A completion with a wanted decision, if there is one. It leans to the states of `preferred`, which may be empty.
std::optional<Instance> findCompletion(const Diagram& diagram, const Instance& partial, const DecisionFilter& wanted,
                                       const Instance& preferred = {});

} // namespace oddscope
