#pragma once

#include "core/compile/sweep/chain.h"
#include "core/diagram/builder.h"

#include <memory>

namespace oddscope::compiler {

/// Takes a sweep over from some level down. Each thread has its own.
template <typename Number>
class Tail {
public:
    Tail() = default;
    virtual ~Tail() = default;
    Tail(const Tail&) = delete;
    Tail& operator=(const Tail&) = delete;

    /// The node of the prefix with this vector.
    virtual Node resolve(const Number* vector) = 0;
};

template <typename Number>
struct TailSetting {
    const Chain<Number>& chain;
    int level;
    int nonNegativeDecision;
    DiagramBuilder& builder;
    const Control& control;
};

/// Scores every suffix with one matrix product.
template <typename Number>
std::unique_ptr<Tail<Number>> makeMatrixTail(const TailSetting<Number>& setting);

/// For a sign, at a cut of two states. There a prefix is one ratio, and those with the same node form an interval
/// (Chan and Darwiche 2003), so each node is compiled once. Throws LimitError after `mostNodes` of them.
template <typename Number>
std::unique_ptr<Tail<Number>> makeIntervalTail(const TailSetting<Number>& setting, double mostNodes);

} // namespace oddscope::compiler
