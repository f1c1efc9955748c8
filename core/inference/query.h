#pragma once

#include "core/base/control.h"
#include "core/inference/scaled.h"
#include "core/network/graph.h"

#include <memory>

namespace oddscope {

struct Plan;

/// P(targets, evidence), planned once for any number of cases that observe the same variables. Only the tables that
/// can matter take part: those of the targets, the observed variables and their ancestors.
///
/// The network must outlive the query and keep its structure; its numbers may change between calls. Several threads
/// may share a query.
class PreparedQuery {
public:
    /// Of `evidence` only counts which variables it observes. The tables of `alsoIncluded` take part in any case.
    PreparedQuery(const Network& network, std::span<const int> targets, const Evidence& evidence,
                  const Control& control = Control::none(), std::span<const int> alsoIncluded = {});

    /// The multiplications in one pass.
    double cost() const;

    /// P(t, evidence) for each joint state t of the targets, the first slowest.
    std::vector<Scaled> joint(const Evidence& evidence, const Control& control = Control::none()) const;

private:
    friend class Derivatives;

    const Network* network_;
    std::vector<int> targets_;
    std::shared_ptr<const Plan> plan_;
};

/// A number for each entry of each variable's table, in the table's order; none for a table that takes no part.
using TableDerivatives = std::vector<std::vector<Scaled>>;

/// A forward pass of a query, kept so that backward passes can differentiate it. Exact at entries that are zero too.
class Derivatives {
public:
    Derivatives(PreparedQuery query, Evidence evidence, const Control& control = Control::none());

    /// As PreparedQuery::joint().
    std::vector<Scaled> joint() const;
    /// The derivative of P(targets in one of `jointStates`, evidence) by every table entry, each taken as a free
    /// number. With no targets, joint state 0 gives that of P(evidence).
    TableDerivatives of(std::span<const std::size_t> jointStates, const Control& control = Control::none()) const;

private:
    PreparedQuery query_;
    Evidence evidence_;
    std::vector<std::vector<Scaled>> factors_;
};

} // namespace oddscope
