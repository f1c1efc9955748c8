#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>

namespace oddscope::formats {

/// Gives the text of a workbook's cells, from the parts that its sheets share.
class SheetCells {
public:
    SheetCells(bool datesFrom1904, char decimalMark) : datesFrom1904_(datesFrom1904), decimalMark_(decimalMark) {}

    void readStrings(pugi::xml_node root);
    void readStyles(pugi::xml_node root);

    /// On one line, and empty for a cell without a value.
    std::string text(pugi::xml_node cell) const;

private:
    std::string numberText(std::string stored, std::size_t style) const;

    bool datesFrom1904_;
    char decimalMark_;
    std::vector<std::string> strings_;
    std::vector<bool> showsTime_; ///< by style
};

} // namespace oddscope::formats
