#pragma once

#include "core/formats/writers/writers.h"

namespace oddscope::formats {

/// Throws InputError unless the network's structure is sound and within the limits, so that its file can be read back.
void requireWritable(const Network& network);

/// The text that `toText` gives for each item, with `separator` in between.
template <typename Items, typename ToText>
std::string joined(const Items& items, std::string_view separator, ToText toText) {
    std::string text;
    std::string_view before;
    for (const auto& item : items) {
        text.append(before).append(toText(item));
        before = separator;
    }
    return text;
}

/// Each says so where a known reader would refuse or misread the network.
void warnOfSingleStates(const Network& network, std::string_view reader, Losses& losses);
void warnOfAgrumsOrder(const Network& network, Losses& losses);

/// With harmlessText() for the description and the labels.
Network withHarmlessTexts(Network network);

std::string parentNames(const Network& network, const Variable& variable, std::string_view separator);
/// "position = (x, y)", as in BIF and XMLBIF.
std::string positionProperty(Position position);
/// Rounded, and separated by blanks.
std::string wholeNumbers(std::initializer_list<double> numbers);

} // namespace oddscope::formats
