#include "core/cases/reading/csv_reader.h"

#include "core/cases/reading/csv_rows.h"
#include "core/formats/disk.h"
#include "core/formats/size_limits.h"

#include <algorithm>
#include <climits>

namespace oddscope {
namespace {

constexpr std::size_t longestRow = limits::rowMegabytes << 20U;

void refuseOtherKinds(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw FileError({file}, message("This is a workbook or an archive. Save the table as CSV first."));
    }
    if (bytes.starts_with("\x1F\x8B")) {
        throw FileError({file}, message("This table is packed with gzip. Unpack it first."));
    }
}

} // namespace

CsvReader::CsvReader(const std::string& path, const std::vector<std::string>& expectedNames,
                     const std::string& encoding)
    : CsvReader([file = std::make_shared<InputFile>(path)] { return file->read(); }, path, expectedNames, encoding) {}

CsvReader::CsvReader(Source source, const std::string& fileName, const std::vector<std::string>& expectedNames,
                     const std::string& encoding)
    : source_(std::move(source)), decoder_(encoding) {
    const std::string_view first = source_();
    refuseOtherKinds(first, fileName);
    decoder_.decode(first, text_);
    layout_ = findLayout(window(), fileName, expectedNames);
    if (const auto warning = doubt()) {
        layout_.warnings.push_back(*warning);
        doubtAtStart_ = true;
    }
    advance(layout_.bodyStart);
}

std::optional<Warning> CsvReader::doubt() const {
    const std::optional<Message> cause =
        decoder_.guessed() ? message("The table is not in UTF-8, and was read as Windows-1252.") : decoder_.misfit();
    return cause ? std::optional(Warning{{layout_.file}, *cause}) : std::nullopt;
}

std::vector<Warning> CsvReader::laterWarnings() const {
    return doubtAtStart_ || !encodingInDoubt() ? std::vector<Warning>() : std::vector{*doubt()};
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

bool CsvReader::next(CsvRow& row) {
    for (std::string_view text = window(); !text.empty(); text = window()) {
        const std::size_t end = formats::splitRow(text, layout_.separator, row.cells);
        if (end == longestRow) {
            throw FileError({layout_.file, line_}, message("This row is longer than %1 MB.", limits::rowMegabytes));
        }
        row.line = line_;
        advance(formats::pastLineEnd(std::string_view(text_).substr(at_), end));
        const std::size_t used = formats::usedWidth(row.cells);
        if (used == 0) {
            continue;
        }
        const std::size_t width = layout_.columns.size();
        row.fault.reset();
        if (used > width || row.cells.size() < width) {
            row.fault = message("The table has %1 columns, but this row has %2.", width, row.cells.size());
        }
        row.cells.resize(width);
        return true;
    }
    return false;
}

} // namespace oddscope
