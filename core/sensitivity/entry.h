#pragma once

#include "core/network/network.h"

namespace oddscope {

/// The entry at a place in a variable's table.
TableEntry entryAt(const Network& network, int variable, std::size_t place);
double valueOf(const Network& network, const TableEntry& entry);

/// `row` with one entry at `x` and the rest rescaled in proportion, or spread evenly where they were all zero.
std::vector<double> movedRow(std::span<const double> row, int state, double x);
/// The same, in place. The variable must have more than one state.
void moveEntry(Network& network, const TableEntry& entry, double x);

/// In a row of two states, moving either entry is the same change. This is true of the second.
bool mirrorsAnother(const Network& network, const TableEntry& entry);

/// Whether the entry is 0, or the rest of its row is. Such entries often hold by definition, and cannot be in error.
bool isCertain(const Network& network, const TableEntry& entry);
/// Takes those out of a ranking whose items have an `entry`.
template <typename Item>
void leaveOutCertain(const Network& network, std::vector<Item>& ranking) {
    std::erase_if(ranking, [&](const Item& item) { return isCertain(network, item.entry); });
}

/// The states of the parents in the entry's row.
std::vector<Observation> conditionsOf(const Network& network, const TableEntry& entry);

/// Such as "smoke = no, asia = yes". `names` has what to call each variable.
std::string describeStates(const Network& network, const std::vector<std::string>& names,
                           std::span<const Observation> states);
/// Such as "P(lung = yes | smoke = no)".
std::string describeEntry(const Network& network, const std::vector<std::string>& names, const TableEntry& entry);

} // namespace oddscope
