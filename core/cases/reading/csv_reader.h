#pragma once

#include "core/cases/reading/csv_layout.h"
#include "core/formats/encoding.h"

#include <functional>

namespace oddscope {

struct CsvRow {
    int line = 0;                   ///< where the row starts
    std::vector<std::string> cells; ///< one for each column
    std::optional<Message> fault;   ///< why the cells may not be in their columns
};

/// Reads a table row by row, in constant memory, however people have saved it. Throws FileError.
class CsvReader {
public:
    /// Gives the next bytes, and none at the end.
    using Source = std::function<std::string_view()>;

    /// `expectedNames` help to find the header among the lines above it. `encoding` is as for a TextDecoder.
    explicit CsvReader(const std::string& path, const std::vector<std::string>& expectedNames = {},
                       const std::string& encoding = {});
    CsvReader(Source source, const std::string& fileName, const std::vector<std::string>& expectedNames,
              const std::string& encoding = {});

    const CsvLayout& layout() const { return layout_; }
    /// Skips empty rows, and returns false at the end.
    bool next(CsvRow& row);
    /// What the rows have shown to be doubtful since. The layout's warnings come from the table's start alone.
    std::vector<Warning> laterWarnings() const;
    /// Whether some bytes so far suggest that the table has another encoding.
    bool encodingInDoubt() const { return doubt().has_value(); }

private:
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
};

} // namespace oddscope
