#include "core/cases/result_writer.h"

#include "core/formats/csv_writer.h"

#include <array>
#include <cmath>

namespace oddscope {
namespace {

using Results = std::array<std::string, 4>;

void append(std::string& output, const std::vector<std::string>& cells, const Results& results) {
    appendCsvRow(output, cells);
    output.back() = ',';
    appendCsvRow(output, results);
}

/// Twelve decimals hide the noise of rounding, which would print 0.9 as 0.8999999999999999.
std::string posteriorText(double posterior) {
    constexpr double scale = 1e12;
    return formatNumber(std::round(posterior * scale) / scale);
}

/// Empty for a decision that nothing changes. A spreadsheet would read "2-4" as a date.
std::string robustnessCell(const Robustness& range) {
    if (range.isSettled()) {
        return range.isConstant() ? "" : std::to_string(range.least);
    }
    if (range.most != Robustness::endless) {
        return std::to_string(range.least) + " to " + std::to_string(range.most);
    }
    return range.least == 0 ? "not known" : "at least " + std::to_string(range.least);
}

} // namespace

ResultWriter::ResultWriter(const Project& project)
    : project_(project), decisions_(decisionNames(project.network, project.classifier)) {}

void ResultWriter::appendHeader(std::string& output, const CsvLayout& layout) {
    append(output, layout.columns, {"decision", "posterior", "robustness", "reason"});
}

void ResultWriter::appendRow(std::string& output, const CsvRow& row, const Case& input, const RowAnswer* answer) const {
    if (!answer || answer->decision == impossible) {
        append(output, row.cells, {answer ? "impossible" : ""});
        return;
    }
    append(output, row.cells,
           {decisions_[answer->decision], posteriorText(answer->posterior),
            answer->gist ? robustnessCell(robustnessOfRow(*answer->gist)) : "",
            answer->gist ? reasonText(answer->gist->reason, *input.instance) : ""});
}

std::string ResultWriter::reasonText(const FeatureSet& reason, const Instance& instance) const {
    std::string text;
    for (const int feature : reason) {
        const Variable& variable = project_.network[project_.classifier.features[feature]];
        text.append(text.empty() ? "" : "; ").append(variable.name).append("=");
        text += variable.states[instance[feature]];
    }
    return text;
}

} // namespace oddscope
