#pragma once

#include "core/cases/reading/case_mapper.h"
#include "core/cases/row_reasoner.h"

namespace oddscope {

/// Writes classified cases as CSV: the table's columns, then decision, posterior, robustness and reason.
class ResultWriter {
public:
    /// `project` must outlive the writer.
    explicit ResultWriter(const Project& project);

    static void appendHeader(std::string& output, const CsvLayout& layout);
    /// `answer` is null for a case that has no instance.
    void appendRow(std::string& output, const CsvRow& row, const Case& input, const RowAnswer* answer) const;

private:
    std::string reasonText(const FeatureSet& reason, const Instance& instance) const;

    const Project& project_;
    std::vector<std::string> decisions_;
};

} // namespace oddscope
