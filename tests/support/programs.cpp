#include "tests/support/programs.h"

#include "tests/support/paths.h"

#include <cstdlib>

#if !defined(_WIN32)
#include <sys/wait.h>
#endif

namespace oddscope::testing {
namespace {

std::string shellWord(const std::string& word) {
#if defined(_WIN32)
    const char quote = '"';
    const std::string escapedQuote = "\"\"";
#else
    const char quote = '\'';
    const std::string escapedQuote = "'\\''";
#endif
    std::string result(1, quote);
    for (const char letter : word) {
        result += letter == quote ? escapedQuote : std::string(1, letter);
    }
    return result + quote;
}

} // namespace

ProgramResult runProgram(const std::vector<std::string>& words) {
    const ScratchFolder folder;
    std::string line;
    for (const std::string& word : words) {
        line += shellWord(word) + " ";
    }
    line += ">" + shellWord(folder.path("out")) + " 2>" + shellWord(folder.path("error"));
#if defined(_WIN32)
    const int status = std::system(("\"" + line + "\"").c_str());
#else
    const int ending = std::system(line.c_str());
    const int status = WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
#endif
    return {status, folder.read("out"), folder.read("error")};
}

ProgramResult runCli(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), programPath("oddscope-cli"));
    return runProgram(arguments);
}

} // namespace oddscope::testing
