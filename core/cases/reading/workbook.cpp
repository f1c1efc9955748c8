#include "core/cases/reading/workbook.h"

#include "core/cases/reading/decimal_tally.h"
#include "core/cases/reading/sheet_cells.h"
#include "core/formats/parsing/xml.h"
#include "core/formats/size_limits.h"
#include "core/formats/text.h"
#include "core/formats/zip_archive.h"

#include <algorithm>
#include <charconv>
#include <map>

namespace oddscope::formats {
namespace {

/// Both count from 1.
struct CellAddress {
    std::size_t row = 0;
    std::size_t column = 0;

    auto operator<=>(const CellAddress&) const = default;
};

/// Such as "B7"; a part that is not there is 0.
CellAddress cellAddress(std::string_view text) {
    CellAddress address;
    for (; !text.empty() && isAsciiCapital(text.front()); text.remove_prefix(1)) {
        address.column = std::min(address.column * 26 + (text.front() - 'A' + 1), limits::tableColumns + 1);
    }
    std::from_chars(text.data(), text.data() + text.size(), address.row);
    return address;
}

/// The cells of a sheet that hold something.
struct SheetGrid {
    std::map<CellAddress, std::string> cells;
    std::size_t width = 0;
    std::size_t bytes = 0;
    std::optional<CellAddress> uncomputed; ///< the first formula without a stored value
    std::set<std::pair<int, int>> ambiguousTexts;
    DecimalTally typed; ///< of the texts; a stored number says nothing of how they were typed

    /// Notes have one column, or few rows.
    bool holdsTable() const {
        int wideRows = 0;
        std::size_t row = 0;
        int inRow = 0;
        for (const auto& [address, text] : cells) {
            inRow = address.row == row ? inRow + 1 : 1;
            row = address.row;
            wideRows += inRow == 2 ? 1 : 0;
        }
        return wideRows > 2;
    }
};

struct SheetEntry {
    std::string name;
    std::string part;
};

class WorkbookReader {
public:
    WorkbookReader(std::string_view bytes, const std::string& fileName, const TableOptions& options)
        : archive_(bytes, fileName), file_(fileName), options_(options) {}

    WorkbookSheet read() {
        readIndex();
        WorkbookSheet result;
        for (const SheetEntry& sheet : sheets_) {
            result.allNames.push_back(sheet.name);
        }
        SheetGrid chosen;
        for (const SheetEntry& sheet : sheets_) {
            if (options_.sheet.empty() || folded(sheet.name) == folded(options_.sheet)) {
                SheetGrid grid = readGrid(sheet.part);
                if (chosen.cells.empty() || grid.holdsTable()) {
                    chosen = std::move(grid);
                    result.name = sheet.name;
                }
                if (chosen.holdsTable()) {
                    break;
                }
            }
        }
        if (result.name.empty() && !options_.sheet.empty()) {
            fail(message("The workbook has no sheet \"%1\". Its sheets are: %2", excerpt(options_.sheet),
                         joinNames(result.allNames)));
        }
        if (options_.sheet.empty() && sheets_.size() > 1) {
            result.warnings.push_back({{file_},
                                       message("The sheet \"%1\" was read. The workbook's sheets are: %2", result.name,
                                               joinNames(result.allNames))});
        }
        if (const auto& cell = chosen.uncomputed) {
            result.warnings.push_back({{file_, static_cast<int>(cell->row), static_cast<int>(cell->column)},
                                       message("Some formulas have no stored value, and count as missing. Open the "
                                               "workbook in a spreadsheet program and save it again.")});
        }
        result.csv = toCsv(chosen);
        const bool open = options_.decimalMark == DecimalMark::Unknown && !chosen.ambiguousTexts.empty();
        result.decimalMark = open ? chosen.typed.mark(';') : options_.decimalMark;
        result.ambiguousTexts = std::move(chosen.ambiguousTexts);
        return result;
    }

private:
    [[noreturn]] void fail(const Message& cause) const { throw FileError({file_}, cause); }

    /// A null node if there is no such part.
    pugi::xml_node parsePart(const std::string& part, pugi::xml_document& document) {
        const std::optional<std::string> text = archive_.read(part);
        try {
            return text ? parseXml(Source(*text, part), document) : pugi::xml_node();
        } catch (const FileError& error) {
            fail(error.cause());
        }
    }

    void readIndex() {
        pugi::xml_document bookDocument;
        pugi::xml_document linkDocument;
        const pugi::xml_node book = parsePart("xl/workbook.xml", bookDocument);
        if (!book) {
            fail(message("This is an archive, or a workbook of another kind than .xlsx. Unpack it, or save the table "
                         "as .xlsx or CSV."));
        }
        cells_.emplace(childNamed(book, "workbookPr").attribute("date1904").as_bool(),
                       options_.decimalMark == DecimalMark::Comma ? ',' : '.');
        std::map<std::string, std::string> sheetParts;
        for (const pugi::xml_node link : parsePart("xl/_rels/workbook.xml.rels", linkDocument).children()) {
            const char* target = link.attribute("Target").value();
            const std::string part = *target == '/' ? std::string(target + 1) : std::string("xl/") + target;
            const std::string type = attributeOf(link, "Type").text;
            pugi::xml_document document;
            if (type.ends_with("/sharedStrings")) {
                cells_->readStrings(parsePart(part, document));
            } else if (type.ends_with("/styles")) {
                cells_->readStyles(parsePart(part, document));
            } else if (type.ends_with("/worksheet")) {
                sheetParts[attributeOf(link, "Id").text] = part;
            }
        }
        for (const pugi::xml_node sheet : childrenNamed(childNamed(book, "sheets"), "sheet")) {
            const std::string name = attributeOf(sheet, "name").text;
            const bool hidden = lowerCase(attributeOf(sheet, "state").text).ends_with("hidden");
            const auto part = sheetParts.find(attributeOf(sheet, "id").text);
            if (part != sheetParts.end() && (!hidden || folded(name) == folded(options_.sheet))) {
                sheets_.push_back({name, part->second});
            }
        }
    }

    void put(SheetGrid& grid, CellAddress address, const std::string& text) const {
        grid.width = std::max(grid.width, address.column);
        grid.bytes += text.size();
        if (grid.width > limits::tableColumns) {
            fail(message("The table has more than %1 columns.", limits::tableColumns));
        }
        if (address.row > limits::sheetRows || grid.cells.size() == limits::sheetCells) {
            fail(message("The sheet has more than %1 rows or %2 filled cells. Save it as CSV instead.",
                         limits::sheetRows, limits::sheetCells));
        }
        requireTextSize(grid.bytes);
        grid.cells.insert_or_assign(grid.cells.end(), address, text);
    }

    static void noteTyped(SheetGrid& grid, CellAddress at, const std::string& text) {
        grid.typed.add(at.column, text);
        if (isAmbiguousNumber(text)) {
            grid.ambiguousTexts.emplace(at.row, at.column);
        }
    }

    void requireTextSize(std::size_t bytes) const {
        if (bytes > limits::fileBytes) {
            fail(message("The file unpacks to more than the limit of %1 MB.", limits::fileMegabytes));
        }
    }

    SheetGrid readGrid(const std::string& part) {
        pugi::xml_document document;
        const pugi::xml_node sheet = parsePart(part, document);
        SheetGrid grid;
        CellAddress at;
        for (const pugi::xml_node row : childrenNamed(childNamed(sheet, "sheetData"), "row")) {
            at = {std::max<std::size_t>(row.attribute("r").as_uint(), at.row + 1), 0};
            for (const pugi::xml_node cell : childrenNamed(row, "c")) {
                const std::size_t column = cellAddress(cell.attribute("r").value()).column;
                at.column = column > 0 ? column : at.column + 1;
                if (const std::string text = cells_->text(cell); !trimmed(text).empty()) {
                    put(grid, at, text);
                    if (const std::string_view type = cell.attribute("t").value(); !type.empty() && type != "n") {
                        noteTyped(grid, at, text);
                    }
                } else if (!grid.uncomputed && !childNamed(cell, "f").empty() &&
                           std::string_view(cell.attribute("t").value()) != "str") {
                    grid.uncomputed = at;
                }
            }
        }
        for (const pugi::xml_node range : childrenNamed(childNamed(sheet, "mergeCells"), "mergeCell")) {
            fillMerged(grid, range.attribute("ref").value());
        }
        return grid;
    }

    /// A cell that spans several rows is stored once, but holds for each of them.
    void fillMerged(SheetGrid& grid, std::string_view range) const {
        const CellAddress first = cellAddress(range);
        const CellAddress last = cellAddress(range.substr(range.find(':') + 1));
        const auto source = grid.cells.find(first);
        if (source == grid.cells.end() || first.column != last.column) {
            return;
        }
        for (CellAddress at{first.row + 1, first.column}; at.row <= last.row && !grid.cells.contains(at); ++at.row) {
            put(grid, at, source->second);
        }
    }

    std::string toCsv(const SheetGrid& grid) const {
        std::string csv;
        CellAddress at{1, 1};
        const auto endRow = [&] { csv.append(grid.width - at.column, ','); };
        for (const auto& [address, text] : grid.cells) {
            if (address.row > at.row) {
                endRow();
                csv.append(address.row - at.row, '\n');
                at = {address.row, 1};
            }
            csv.append(address.column - at.column, ',').append(1, '"');
            for (const char letter : text) {
                csv.append(letter == '"' ? 2 : 1, letter);
            }
            csv += '"';
            at = address;
            requireTextSize(csv.size());
        }
        if (!grid.cells.empty()) {
            endRow();
        }
        return csv;
    }

    ZipArchive archive_;
    const std::string& file_;
    const TableOptions& options_;
    std::optional<SheetCells> cells_;
    std::vector<SheetEntry> sheets_;
};

} // namespace

WorkbookSheet readWorkbook(std::string_view bytes, const std::string& fileName, const TableOptions& options) {
    WorkbookSheet sheet = WorkbookReader(bytes, fileName, options).read();
    if (sheet.decimalMark == DecimalMark::Comma && options.decimalMark != DecimalMark::Comma) {
        TableOptions withComma = options; // the stored numbers were written with points
        withComma.decimalMark = DecimalMark::Comma;
        return WorkbookReader(bytes, fileName, withComma).read();
    }
    return sheet;
}

} // namespace oddscope::formats
