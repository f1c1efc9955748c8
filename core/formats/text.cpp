#include "core/formats/text.h"

#include "core/formats/encoding.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <unordered_map>
#include <version>

#ifndef __cpp_lib_to_chars
#include <limits>
#include <locale>
#include <sstream>
#endif

namespace oddscope {
namespace {

#ifdef __cpp_lib_to_chars
bool readDouble(std::string_view text, double& value) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size();
}
#else
/// Apple's library has no from_chars for double.
bool readDouble(std::string_view text, double& value) {
    const std::string_view size = text.substr(text.starts_with('-') ? 1 : 0);
    if (sameWord(size, "inf") || sameWord(size, "infinity")) {
        value = (text.starts_with('-') ? -1 : 1) * std::numeric_limits<double>::infinity();
        return true;
    }
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    return stream >> std::noskipws >> value && stream.eof();
}
#endif

} // namespace

std::string excerpt(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && continuesCharacter(text[length])) {
        --length;
    }
    std::string result(text.substr(0, length));
    std::ranges::replace_if(result, isBlank, ' ');
    return length < text.size() ? result + "…" : result;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    if (!readDouble(text, value) || std::isnan(value)) {
        return std::nullopt;
    }
    return value;
}

bool makeUnique(std::vector<std::string>& names) {
    std::unordered_map<std::string, int> uses;
    for (const std::string& name : names) {
        uses.emplace(name, 0);
    }
    const bool repeats = uses.size() < names.size();
    for (std::string& name : names) {
        int& suffix = uses[name];
        if (++suffix == 1) {
            continue;
        }
        while (!uses.emplace(name + '_' + std::to_string(suffix), 1).second) {
            ++suffix;
        }
        name += '_' + std::to_string(suffix);
    }
    return repeats;
}

} // namespace oddscope
