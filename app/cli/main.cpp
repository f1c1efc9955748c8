#include "app/cli/parser.h"
#include "app/cli/watchdog.h"
#include "core/base/error.h"

#include <iostream>

namespace oddscope::cli {
namespace {

ExitStatus fail(const std::string& text, ExitStatus status) {
    std::cerr << "oddscope-cli: " << text << '\n';
    return status;
}

ExitStatus run(const Command& command, const Arguments& arguments) {
    try {
        const Watchdog watchdog(arguments.timeLimit(), arguments.memoryLimit());
        Control control;
        setLimits(arguments, control);
        const ExitStatus status = command.run(arguments, control);
        return std::cout.flush() ? status : fail("The output could not be written.", ExitStatus::BadInput);
    } catch (const LimitError& error) {
        return fail(error.what(), ExitStatus::LimitReached);
    } catch (const Error& error) {
        return fail(error.what(), ExitStatus::BadInput);
    } catch (const std::bad_alloc&) {
        return fail("The memory ran out.", ExitStatus::LimitReached);
    }
}

} // namespace
} // namespace oddscope::cli

int main(int argc, char** argv) {
    using namespace oddscope::cli;
    const auto parsed = parseCommandLine(argc, argv);
    const auto* invocation = std::get_if<Invocation>(&parsed);
    return static_cast<int>(invocation ? run(*invocation->command, invocation->arguments)
                                       : std::get<ExitStatus>(parsed));
}
