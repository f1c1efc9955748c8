#include "core/cases/reading/csv_reader.h"

#include "core/cases/reading/csv_rows.h"
#include "core/cases/reading/workbook.h"
#include "core/formats/disk.h"
#include "core/formats/gzip.h"
#include "core/formats/size_limits.h"
#include "core/formats/text.h"
#include "core/formats/zip_archive.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <memory>

namespace oddscope {
namespace {

constexpr std::size_t longestRow = limits::rowMegabytes << 20U;

CsvReader::Source piecesOf(std::string bytes) {
    return [whole = std::make_shared<const std::string>(std::move(bytes)), at = std::size_t{0}]() mutable {
        const std::string_view piece = std::string_view(*whole).substr(at, longestRow);
        at += piece.size();
        return piece;
    };
}

std::string_view firstLine(std::string_view text) {
    return {text.begin(), std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; })};
}

} // namespace

CsvReader::CsvReader(const std::string& path, const std::vector<std::string>& expectedNames,
                     const TableOptions& options)
    : CsvReader([file = std::make_shared<InputFile>(path)] { return file->read(); }, path, expectedNames, options) {}

CsvReader::CsvReader(Source source, const std::string& fileName, const std::vector<std::string>& expectedNames,
                     const TableOptions& options)
    : source_(std::move(source)), decoder_(options.encoding) {
    std::string_view first = source_();
    if (isGzip(first)) {
        source_ = piecesOf(unpackGzip(wholeFile(first, fileName), fileName));
        first = source_();
    }
    if (first.starts_with("\xD0\xCF\x11\xE0")) {
        throw FileError({fileName}, message("This is an old .xls workbook, or one with a password. Save the table as "
                                            ".xlsx or CSV, without a password."));
    }
    if (formats::isZip(first)) {
        openWorkbook(wholeFile(first, fileName), fileName, expectedNames, options);
    } else if (!options.sheet.empty()) {
        throw FileError({fileName}, message("This is no workbook, so it has no sheet \"%1\".", excerpt(options.sheet)));
    } else {
        decoder_.decode(first, text_);
        openText(fileName, expectedNames, options);
    }
    if (const auto warning = doubt()) {
        layout_.warnings.push_back(*warning);
        doubtAtStart_ = true;
    }
    advance(layout_.bodyStart);
}

std::string CsvReader::wholeFile(std::string_view first, const std::string& fileName) {
    std::string bytes;
    for (std::string_view piece = first; !piece.empty(); piece = source_()) {
        requireFileSize(bytes.size() + piece.size(), fileName);
        bytes += piece;
    }
    return bytes;
}

void CsvReader::openWorkbook(std::string_view bytes, const std::string& fileName,
                             const std::vector<std::string>& expectedNames, const TableOptions& options) {
    formats::WorkbookSheet sheet = formats::readWorkbook(bytes, fileName, options);
    text_ = std::move(sheet.csv);
    ended_ = true;
    layout_ = findLayout(window(), fileName, expectedNames, options, ',');
    layout_.decimalMark = sheet.decimalMark;
    layout_.hintsAtDecimalComma = false; // a stored number is never in doubt
    ambiguousTexts_ = std::move(sheet.ambiguousTexts);
    layout_.sheet = std::move(sheet.name);
    layout_.sheets = std::move(sheet.allNames);
    layout_.warnings.insert(layout_.warnings.begin(), sheet.warnings.begin(), sheet.warnings.end());
}

void CsvReader::openText(const std::string& fileName, const std::vector<std::string>& expectedNames,
                         const TableOptions& options) {
    if (!formats::looksLikeArff(window())) {
        layout_ = findLayout(window(), fileName, expectedNames, options);
        return;
    }
    layout_ = {.file = fileName,
               .decimalMark = DecimalMark::Point,
               .missing = options.missing.value_or(std::vector<std::string>())};
    arff_.emplace();
    for (bool declaring = true; declaring;) {
        if (window().empty()) {
            throw FileError({fileName}, message("The file ends too early; it may have been cut short."));
        }
        const std::string_view line = firstLine(window());
        const int lineNumber = line_;
        passRow(line.size());
        declaring = arff_->declare(line, lineNumber, layout_);
    }
}

std::optional<Warning> CsvReader::doubt() const {
    const std::optional<Message> cause =
        decoder_.guessed() ? message("The table is not in UTF-8, and was read as Windows-1252.") : decoder_.misfit();
    return cause ? std::optional(Warning{{layout_.file}, *cause}) : std::nullopt;
}

std::vector<Warning> CsvReader::laterWarnings() const {
    std::vector<Warning> warnings;
    if (!doubtAtStart_ && encodingInDoubt()) {
        warnings.push_back(*doubt());
    }
    if (ambiguousNumber_) {
        warnings.push_back(*ambiguousNumber_);
    }
    if (arff_ && arff_->weighted()) {
        warnings.push_back({{layout_.file}, message("The weights of the cases are not used: each row counts once.")});
    }
    return warnings;
}

void CsvReader::settleDecimalMark(DecimalMark mark) {
    layout_.decimalMark = mark;
    ambiguousNumber_.reset();
}

std::string_view CsvReader::window() {
    if (!ended_ && text_.size() - at_ <= longestRow + 1) {
        text_.erase(0, at_);
        at_ = 0;
        while (!ended_ && text_.size() < 2 * longestRow) {
            const std::string_view bytes = source_();
            ended_ = bytes.empty();
            decoder_.decode(bytes, text_);
        }
        if (ended_) {
            decoder_.finish(text_);
        }
    }
    return std::string_view(text_).substr(at_, longestRow);
}

void CsvReader::advance(std::size_t bytes) {
    const int lines = formats::countLineEnds(std::string_view(text_).substr(at_, bytes));
    line_ += std::min(lines, INT_MAX - line_);
    at_ += bytes;
}

void CsvReader::passRow(std::size_t end) {
    if (end == longestRow) {
        throw FileError({layout_.file, line_}, message("This row is longer than %1 MB.", limits::rowMegabytes));
    }
    advance(formats::pastLineEnd(std::string_view(text_).substr(at_), end));
}

bool CsvReader::readCsvRow(std::string_view text, CsvRow& row) {
    passRow(formats::splitRow(text, layout_.separator, row.cells));
    const std::size_t used = formats::usedWidth(row.cells);
    const std::size_t width = layout_.columns.size();
    row.fault.reset();
    if (used > width || row.cells.size() < width) {
        row.fault = message("The table has %1 columns, but this row has %2.", width, row.cells.size());
    }
    row.cells.resize(width);
    return used > 0;
}

bool CsvReader::readArffRow(std::string_view text, CsvRow& row) {
    const std::string_view line = firstLine(text);
    passRow(line.size());
    row.fault = arff_->readCase(line, layout_, row.cells);
    return !row.cells.empty();
}

void CsvReader::watchNumbers(const CsvRow& row) {
    // Where commas separate the cells, a plain number has a decimal point, unless other cells speak against that.
    const bool expectsPoints = layout_.separator == ',' && !layout_.hintsAtDecimalComma;
    for (int column = 0; column < std::ssize(row.cells) && !ambiguousNumber_; ++column) {
        const std::string& cell = row.cells[column];
        if (!isAmbiguousNumber(cell)) {
            continue;
        }
        const Place place{layout_.file, row.line, column + 1};
        const double point = cellNumber(cell, DecimalMark::Point).value_or(0);
        const double comma = cellNumber(cell, DecimalMark::Comma).value_or(0);
        if (!cellNumber(cell, DecimalMark::Unknown)) {
            ambiguousNumber_ = {place, message("In column %1, \"%2\" is ambiguous: it may be %3 or %4. Such cells are "
                                               "no numbers until you choose the decimal mark.",
                                               layout_.columns[column], excerpt(cell), point, comma)};
        } else if (std::abs(point) < std::abs(comma) &&
                   (!expectsPoints || !parseNumber(cell) || ambiguousTexts_.contains({place.line, place.column}))) {
            ambiguousNumber_ = {place, message("In column %1, \"%2\" is ambiguous: it was read as a fraction, but may "
                                               "be %3. Choose the decimal mark to settle it.",
                                               layout_.columns[column], excerpt(cell), comma)};
        }
    }
}

bool CsvReader::next(CsvRow& row) {
    for (std::string_view text = window(); !text.empty(); text = window()) {
        row.line = line_;
        if (arff_ ? readArffRow(text, row) : readCsvRow(text, row)) {
            if (layout_.decimalMark == DecimalMark::Unknown) {
                watchNumbers(row);
            }
            return true;
        }
    }
    return false;
}

} // namespace oddscope
