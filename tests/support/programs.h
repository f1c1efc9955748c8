#pragma once

#include <string>
#include <vector>

namespace oddscope::testing {

struct ProgramResult {
    int status = 0; ///< 128 plus the signal for a program that was killed
    std::string out;
    std::string error;
};

/// Runs `words[0]` with the other words as its arguments, each passed as it is.
ProgramResult runProgram(const std::vector<std::string>& words);
ProgramResult runCli(std::vector<std::string> arguments);

} // namespace oddscope::testing
