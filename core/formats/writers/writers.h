#pragma once

#include "core/base/message.h"
#include "core/network/network.h"

namespace oddscope::formats {

/// What a format could not hold.
using Losses = std::vector<Message>;

/// The network must pass requireWritable().

std::string writeBif(const Network& original, Losses& losses);
std::string writeNet(const Network& original, Losses& losses);
std::string writeXmlBif(const Network& original, Losses& losses);
std::string writeXdsl(const Network& original, Losses& losses);
std::string writeUai(const Network& network, Losses& losses);

} // namespace oddscope::formats
