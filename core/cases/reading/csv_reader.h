#pragma once

#include "core/cases/reading/arff.h"
#include "core/cases/reading/csv_layout.h"
#include "core/formats/encoding.h"

#include <functional>
#include <set>

namespace oddscope {

struct CsvRow {
    int line = 0;                   ///< where the row starts
    std::vector<std::string> cells; ///< one for each column
    std::optional<Message> fault;   ///< why the cells may not be in their columns
};

/// Reads a table row by row, however people have saved it: as CSV or ARFF in constant memory, or from a workbook or
/// gzip, which are unpacked whole. Throws FileError.
class CsvReader {
public:
    /// Gives the next bytes, and none at the end.
    using Source = std::function<std::string_view()>;

    /// `expectedNames` help to find the header among the lines above it.
    explicit CsvReader(const std::string& path, const std::vector<std::string>& expectedNames = {},
                       const TableOptions& options = {});
    CsvReader(Source source, const std::string& fileName, const std::vector<std::string>& expectedNames,
              const TableOptions& options = {});

    const CsvLayout& layout() const { return layout_; }
    /// Skips empty rows, and returns false at the end.
    bool next(CsvRow& row);
    /// What the rows have shown to be doubtful since. The layout's warnings come from the table's start alone.
    std::vector<Warning> laterWarnings() const;
    /// Whether some bytes so far suggest that the table has another encoding.
    bool encodingInDoubt() const { return doubt().has_value(); }
    /// Whether a number so far, such as 1.169, would be another one with the other decimal mark.
    bool decimalMarkInDoubt() const { return ambiguousNumber_.has_value(); }
    /// For a caller that has kept all the rows, and has found in them the mark that the table's start did not show.
    void settleDecimalMark(DecimalMark mark);

private:
    std::string wholeFile(std::string_view first, const std::string& fileName);
    void openWorkbook(std::string_view bytes, const std::string& fileName,
                      const std::vector<std::string>& expectedNames, const TableOptions& options);
    void openText(const std::string& fileName, const std::vector<std::string>& expectedNames,
                  const TableOptions& options);
    /// Steps past a row that ends at `end` of the window.
    void passRow(std::size_t end);
    /// These two return false for a line without a case.
    bool readCsvRow(std::string_view text, CsvRow& row);
    bool readArffRow(std::string_view text, CsvRow& row);
    void watchNumbers(const CsvRow& row);
    std::optional<Warning> doubt() const;
    /// The text that is yet to be read, as far as the longest row may reach.
    std::string_view window();
    void advance(std::size_t bytes);

    Source source_;
    TextDecoder decoder_;
    std::string text_;
    std::size_t at_ = 0;
    bool ended_ = false;
    bool doubtAtStart_ = false;
    int line_ = 1;
    CsvLayout layout_;
    std::optional<formats::ArffParser> arff_;
    std::optional<Warning> ambiguousNumber_;
    std::set<std::pair<int, int>> ambiguousTexts_; ///< as in WorkbookSheet
};

} // namespace oddscope
