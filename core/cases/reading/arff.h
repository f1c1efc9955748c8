#pragma once

#include "core/cases/reading/csv_layout.h"

#include <unordered_set>

namespace oddscope::formats {

/// Whether the first line that is no comment is a declaration of Weka's ARFF.
bool looksLikeArff(std::string_view head);

/// Reads an ARFF file line by line: first its declarations, then its cases.
class ArffParser {
public:
    /// Adds what the line declares to `layout`, and returns false at "@data". Throws FileError.
    bool declare(std::string_view line, int lineNumber, CsvLayout& layout);

    /// Gives a cell for each attribute, an empty one where it is missing, or none for a line without a case.
    /// Returns what is wrong with the case.
    std::optional<Message> readCase(std::string_view line, const CsvLayout& layout, std::vector<std::string>& cells);
    /// Whether a case so far has had a weight other than 1.
    bool weighted() const { return weighted_; }

private:
    struct Attribute {
        std::string name;
        bool numeric = false;
        std::unordered_set<std::string> values; ///< of a nominal one
        std::string omitted;                    ///< what a sparse case means by leaving it out
    };

    void declareAttribute(std::string_view rest, const Place& place, CsvLayout& layout);
    std::optional<Message> readSparse(std::string_view& rest, std::vector<std::string>& cells) const;
    std::optional<Message> check(const std::vector<std::string>& cells, const CsvLayout& layout) const;

    std::vector<Attribute> attributes_;
    std::size_t valueCount_ = 0;
    bool weighted_ = false;
};

} // namespace oddscope::formats
