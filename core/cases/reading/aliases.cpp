#include "core/cases/reading/aliases.h"

#include "core/base/error.h"
#include "core/cases/reading/cell_text.h"
#include "core/formats/encoding.h"
#include "core/network/names.h"

#include <algorithm>

namespace oddscope {

CellAlias parseAlias(const Network& network, std::string_view text) {
    const std::size_t first = text.find('=');
    const std::size_t last = text.rfind('=');
    if (first == last) {
        throw InputError(message("Write \"%1\" as VARIABLE=TEXT=STATE.", text));
    }
    const int variable = variableNamed(network, text.substr(0, first));
    std::size_t split = text.find('=', first + 1);
    while (split < last && std::ranges::count(network[variable].states, text.substr(split + 1)) == 0) {
        split = text.find('=', split + 1);
    }
    return {{variable, stateNamed(network[variable], text.substr(split + 1))},
            std::string(trimmedCell(validUtf8(text.substr(first + 1, split - first - 1))))};
}

} // namespace oddscope
