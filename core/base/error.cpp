#include "core/base/error.h"

namespace oddscope {
namespace {

std::string placed(const Place& place, const Message& cause) {
    return place.file.empty() && place.line == 0 ? cause.text() : place.text() + ": " + cause.text();
}

} // namespace

std::string Place::text() const {
    std::string result = file;
    if (line > 0) {
        result += ":" + std::to_string(line);
        if (column > 0) {
            result += ":" + std::to_string(column);
        }
    }
    return result;
}

FileError::FileError(Place place, const Message& cause)
    : InputError(placed(place, cause), cause), place_(std::move(place)) {}

std::string Warning::text() const {
    return placed(place, cause);
}

LimitError::LimitError(const Message& cause, Message advice, std::vector<int> variablesToDrop)
    : Error(advice.pattern.empty() ? cause.text() : cause.text() + " " + advice.text(), cause),
      advice_(std::move(advice)), variablesToDrop_(std::move(variablesToDrop)) {}

} // namespace oddscope
