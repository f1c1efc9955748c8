#pragma once

#include "app/cli/command.h"

#include <variant>

namespace oddscope::cli {

struct Invocation {
    const Command* command;
    Arguments arguments;
};

/// The command to run, or the exit status after help, the version or a usage error has been printed.
std::variant<Invocation, ExitStatus> parseCommandLine(int argc, const char* const* argv);

} // namespace oddscope::cli
