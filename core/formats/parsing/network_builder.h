#pragma once

#include "core/formats/parsing/source.h"
#include "core/network/project.h"

#include <unordered_map>

namespace oddscope::formats {

/// Tools that fill in 1 minus the rest leave such crumbs below zero.
inline constexpr double negativeCrumb = -1e-12;

/// What a format allows.
enum class Strictness {
    Rounded, ///< a row with a sum within 0.01 of 1 is rescaled
    Counts,  ///< a row with any positive sum is rescaled
    Verbatim ///< work in progress: any rows, empty names and an empty network are kept as they are
};

/// Fails unless one more variable than `count` is within the limit.
void requireVariableRoom(const Source& source, std::size_t count, Offset at);

/// Assembles a network for every reader, so that all of them share its checks, limits and messages. Declare a
/// variable, then give it parents, which must be declared too, and then its table.
class NetworkBuilder {
public:
    explicit NetworkBuilder(Source& source, Strictness strictness = Strictness::Rounded)
        : source_(source), strictness_(strictness) {}

    Source& source() const { return source_; }
    /// Names, states, parents and tables must be set through the functions below.
    Network& network() { return project_.network; }
    Variable& operator[](int variable) { return project_.network[variable]; }

    /// Fails unless one more variable with that many states is within the limits.
    void requireRoom(std::size_t stateCount, Offset at) const;
    int declare(const Name& name, std::vector<std::string> states);
    /// Records that state i stands for the numbers from boundaries[i] to boundaries[i + 1].
    void setBoundaries(int variable, const std::vector<double>& boundaries);

    /// In bytes, among the variables so far.
    std::size_t longestName() const { return longestName_; }
    std::optional<int> findVariable(const std::string& name) const;
    std::optional<int> findState(int variable, std::string_view name) const;
    /// These fail for an unknown name.
    int variable(const Name& name) const;
    int state(int variable, const Name& name) const;

    /// Returns the number of entries that the table needs. `at` is where the table starts.
    std::size_t setParents(int child, const std::vector<Name>& parents, Offset at);
    /// Fails unless `found` numbers are the `needed` ones for `child`.
    void requireCount(int child, std::size_t found, std::size_t needed, Offset at) const;
    /// `numbers` are in the order of Variable::table. `rowOffsets` may give each row's place.
    void setTable(int child, std::vector<double> numbers, Offset at, std::span<const Offset> rowOffsets = {});
    /// For a variable whose parents determine it: `states` has its state for each row.
    void setFunction(int child, const std::vector<int>& states, Offset at);
    /// Such as "P(C | A=yes, B=no)".
    std::string describeRow(int child, std::size_t row) const;

    /// Fails if a table is missing or the arcs form a cycle. The builder is spent afterwards.
    Project finish();

private:
    struct Entry {
        Offset declaredAt = nowhere;
        Offset tableAt = nowhere;
        std::size_t tableSize = 0; ///< 0 until the parents are set
        std::vector<int> statesByName;
    };
    struct Rescaled {
        double sum = 1;
        int variable = 0;
        std::size_t row = 0;
        Offset at = nowhere;
    };

    void rescale(int child, std::size_t row, Offset at);
    void requireComplete() const;
    void requireNoCycle() const;

    Source& source_;
    Strictness strictness_;
    Project project_;
    std::vector<Entry> entries_;
    std::unordered_map<std::string, int> byName_;
    std::size_t longestName_ = 0;
    std::size_t stateTotal_ = 0;
    std::size_t entryTotal_ = 0;
    Rescaled furthest_;
};

} // namespace oddscope::formats
