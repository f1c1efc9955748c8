#pragma once

#include "core/base/error.h"

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace oddscope::cli {

/// Keeps keys in the order in which they were added.
using Json = nlohmann::ordered_json;

void printJson(const Json& object);

/// Adds a key that the object does not have yet. `object[key]` would first compare it with every earlier key.
Json& addMember(Json& object, const std::string& key, Json value);

/// On standard error.
void printWarnings(const std::vector<Warning>& warnings);

/// Prints rows with their columns lined up, each row indented by two blanks.
void printTable(const std::vector<std::vector<std::string>>& rows);

/// With this many significant digits, whatever the locale.
std::string rounded(double value, int digits = 4);

} // namespace oddscope::cli
