#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace oddscope {

/// The centre of a node on the canvas; y grows downwards.
struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
};

/// A discrete variable with its conditional probability table. All text is UTF-8.
struct Variable {
    std::string name;  ///< unique in its network
    std::string label; ///< for people; may be empty, and may repeat
    std::vector<std::string> states;
    std::vector<int> parents; ///< indices into Network::variables
    /// A row per joint state of the parents (the first parent slowest), and in each row an entry per state.
    std::vector<double> table;
    std::optional<Position> position;

    int stateCount() const { return static_cast<int>(states.size()); }
    std::size_t rowCount() const { return table.size() / states.size(); }
    std::span<const double> row(std::size_t index) const { return {&table[index * states.size()], states.size()}; }
    std::span<double> row(std::size_t index) { return {&table[index * states.size()], states.size()}; }

    bool operator==(const Variable&) const = default;
};

/// A discrete Bayesian network. It is plain data, so that a half-edited one can be held; see validate().
struct Network {
    std::string name;
    std::string description;
    std::vector<Variable> variables; ///< in declared order, which need not be topological

    int size() const { return static_cast<int>(variables.size()); }
    const Variable& operator[](int variable) const { return variables[variable]; }
    Variable& operator[](int variable) { return variables[variable]; }
    std::optional<int> find(std::string_view variableName) const;

    bool operator==(const Network&) const = default;
};

inline constexpr int unobserved = -1;

/// A state, or `unobserved`, for each variable of a network.
using Evidence = std::vector<int>;

/// A variable in one of its states.
struct Observation {
    int variable = 0;
    int state = 0;

    bool operator==(const Observation&) const = default;
};

/// One number in one table.
struct TableEntry {
    int variable = 0;
    std::size_t row = 0;
    int state = 0;

    bool operator==(const TableEntry&) const = default;
};

Evidence toEvidence(const Network& network, std::span<const Observation> observations);

/// The index of the joint state that `states`, which has an entry per network variable, gives to `variables`, the
/// first slowest. For a variable's parents that is the row of its table.
std::size_t jointIndex(const Network& network, std::span<const int> variables, std::span<const int> states);
/// The inverse of jointIndex(): a state for each of `variables`.
std::vector<int> jointStates(const Network& network, std::span<const int> variables, std::size_t index);
/// The number of joint states; a double, since it may pass any integer type.
double jointStateCount(const Network& network, std::span<const int> variables);

/// Whether the entries are probabilities that sum to 1, but for rounding.
bool isDistribution(std::span<const double> row);
/// Throws InputError unless names are unique, parents exist, there is no cycle and each table has the right size.
void validateStructure(const Network& network);
/// As validateStructure(), and every row must be a distribution. Inference and compilation assume that this holds.
void validate(const Network& network);

} // namespace oddscope
