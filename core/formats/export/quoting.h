#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oddscope {

/// Each gives a literal, quotation marks included, that reads back as `text` whatever it holds.

/// Also a valid Python literal.
std::string jsonLiteral(std::string_view text);
std::string cLiteral(std::string_view text);
std::string dotLiteral(std::string_view text);

/// The literals of `texts`, joined by ", ".
std::string literalList(const std::vector<std::string>& texts, std::string (*literal)(std::string_view));

} // namespace oddscope
