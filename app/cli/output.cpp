#include "app/cli/output.h"

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>
#include <sstream>

namespace oddscope::cli {
namespace {

std::size_t letterCount(const std::string& utf8) {
    return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; });
}

} // namespace

void printJson(const Json& object) {
    std::cout << object.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

Json& addMember(Json& object, const std::string& key, Json value) {
    auto& members = object.get_ref<Json::object_t&>();
    members.emplace_back(key, std::move(value));
    return members.back().second;
}

void printWarnings(const std::vector<Warning>& warnings) {
    for (const Warning& warning : warnings) {
        std::cerr << "oddscope-cli: warning: " << warning.text() << '\n';
    }
}

void printTable(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], letterCount(row[column]));
        }
    }
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            line += "  " + row[column] + std::string(widths[column] - letterCount(row[column]), ' ');
        }
        line.erase(line.find_last_not_of(' ') + 1);
        std::cout << line << '\n';
    }
}

std::string rounded(double value, int digits) {
    std::ostringstream text;
    text.precision(digits);
    text << value;
    return text.str();
}

} // namespace oddscope::cli
