#pragma once

#include "core/cases/reading/text_table.h"
#include "core/network/project.h"

namespace oddscope {

struct CellProblem {
    std::optional<int> column; ///< none when it is the whole row's
    Warning warning;
};

/// What a row of a table says.
struct Case {
    std::optional<Instance> instance; ///< none when a feature's cell is bad
    std::optional<int> classState;    ///< the true joint state of the classes, where the row has it
    std::vector<CellProblem> problems;
};

/// A text in a variable's column that stands for none of its states. A CellAlias can give it one.
struct UnknownText {
    int variable = 0;
    std::string text;
    int rows = 0; ///< that have it

    bool operator==(const UnknownText&) const = default;
};

/// The names and labels of the classes and the features, by which a table's header is known.
std::vector<std::string> expectedHeadings(const Project& project);
/// Those of every variable, for a table that has a say in what the features are.
std::vector<std::string> expectedHeadings(const Network& network);
/// The variables that have a column, in declared order.
std::vector<int> variablesWithColumns(const Network& network, const CsvLayout& layout);

/// Turns the rows of one table into cases for one classifier. Threads may share it.
class CaseMapper {
public:
    /// Throws FileError if no column is a feature's.
    CaseMapper(const Project& project, const CsvLayout& layout);

    Case map(const CsvRow& row) const;
    /// Each once, the commonest first. `table` must have the mapper's layout.
    std::vector<UnknownText> unknownTexts(const TextTable& table) const;

    /// Whether every class variable has a column.
    bool labelled() const { return !classes_.empty(); }
    bool isClassColumn(int column) const;
    std::optional<int> featureOfColumn(int column) const;
    /// The layout's, and of the features that have no column.
    const std::vector<Warning>& warnings() const { return warnings_; }

private:
    struct Field {
        int column = 0;
        int feature = 0;
        int variable = 0;
        std::string heading;
        std::vector<std::string> states;
        std::optional<std::vector<double>> cuts;
        UniqueIndex<std::string> byName;
        UniqueIndex<std::u32string> byFoldedName;
        UniqueIndex<double> byNumber;
        UniqueIndex<std::string> byAlias;
        UniqueIndex<std::u32string> byFoldedAlias;
    };

    static Field makeField(const Project& project, int variable, const CsvLayout& layout, int column);
    /// A state or `unobserved`; nothing for a bad cell.
    std::optional<int> stateOf(const Field& field, const std::string& cell) const;
    /// The same, and notes the problem.
    std::optional<int> read(const Field& field, const CsvRow& row, Case& result) const;

    CsvLayout layout_;
    std::size_t featureCount_;
    std::vector<Field> features_;
    std::vector<Field> classes_;
    std::vector<Warning> warnings_;
};

} // namespace oddscope
