#include "core/base/message.h"

#include <array>
#include <charconv>

namespace oddscope {

std::string Message::text(std::string_view translatedPattern) const {
    std::string result;
    for (std::size_t at = 0; at < translatedPattern.size(); ++at) {
        const bool marker = translatedPattern[at] == '%' && at + 1 < translatedPattern.size();
        const int index = marker ? translatedPattern[at + 1] - '1' : -1;
        if (index >= 0 && index < 9 && index < static_cast<int>(arguments.size())) {
            result += arguments[index];
            ++at;
        } else {
            result += translatedPattern[at];
        }
    }
    return result;
}

std::string formatNumber(double value) {
    std::array<char, 32> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr};
}

std::string joinNames(const std::vector<std::string>& names, std::size_t most) {
    std::string result;
    for (std::size_t index = 0; index < names.size(); ++index) {
        result += index == 0 ? "" : ", ";
        if (index == most) {
            return result + "…";
        }
        result += names[index];
    }
    return result;
}

} // namespace oddscope
