#pragma once

#include <string>
#include <vector>

namespace oddscope::testing {

struct TestSheet {
    std::string name;
    std::string xml; ///< what the worksheet element holds
    bool hidden = false;
};

/// The bytes of an .xlsx file. `strings` and `styles` are what the roots of those parts hold.
std::string workbookOf(const std::vector<TestSheet>& sheets, const std::string& strings = {},
                       const std::string& styles = {}, bool datesFrom1904 = false);

} // namespace oddscope::testing
