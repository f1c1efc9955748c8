#pragma once

#include <span>
#include <string_view>

namespace oddscope::lessons {

struct ShippedExample {
    std::string_view name; ///< such as "box-office"
    std::string_view text; ///< of its project file
};

/// The files of resources/examples by name. They are built in, so that the command line can mark a lesson on one.
std::span<const ShippedExample> shippedExamples();

} // namespace oddscope::lessons
