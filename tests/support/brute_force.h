#pragma once

#include "core/diagram/diagram.h"

namespace oddscope::testing {

/// Reference answers by enumeration. They share no code with the core's inference or its compiler.

/// Every instance, the first feature slowest.
std::vector<Instance> allInstances(const std::vector<int>& stateCounts);

/// P(evidence), as a sum over every joint state of the network.
long double bruteProbability(const Network& network, const Evidence& evidence);

/// For each of allInstances(), its joint probability with each joint class state.
std::vector<std::vector<long double>> bruteScores(const Network& network, const Classifier& classifier);

/// The decision, or `impossible`, of each of allInstances().
std::vector<int> bruteDecisions(const Network& network, const Classifier& classifier);

/// The diagram with a given decision for each of allInstances(shape.stateCounts).
Diagram diagramFromTable(const DiagramShape& shape, const std::vector<int>& decisions);
/// The decision of each of allInstances().
std::vector<int> tableOfDiagram(const Diagram& diagram);

} // namespace oddscope::testing
