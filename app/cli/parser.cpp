#include "app/cli/parser.h"

#include "core/base/version.h"
#include "core/network/names.h"

#include <CLI/CLI.hpp>

namespace oddscope::cli {
namespace {

void declare(CLI::App& parser, const Option& option) {
    const std::string names = option.shortName.empty() ? option.name : option.shortName + "," + option.name;
    if (option.value.empty()) {
        parser.add_flag(names, option.help);
        return;
    }
    CLI::Option* declared = parser.add_option(names, option.help)->type_name(option.value);
    if (option.repeatable) {
        declared->take_all()->description(option.help + " (repeatable)");
    }
}

std::string usageError(const CLI::App* parser, const CLI::Error& error) {
    std::string cause = error.what();
    if (const auto unknown = parser->remaining(); parser->get_subcommands().empty() && !unknown.empty()) {
        std::vector<std::string> names;
        for (const auto& entry : commands()) {
            names.push_back(entry.first);
        }
        cause = "There is no command \"" + unknown.front() + "\". Did you mean \"" +
                names[nearestName(unknown.front(), names)] + "\"?";
    }
    return "oddscope-cli: " + cause + "\nRun with --help to see the commands and their options.\n";
}

} // namespace

std::variant<Invocation, ExitStatus> parseCommandLine(int argc, const char* const* argv) {
    CLI::App parser("Compiles a Bayesian network classifier into a decision diagram and explains it.", "oddscope-cli");
    parser.set_version_flag("--version", std::string("oddscope-cli ") + version());
    parser.footer("Exit status: 0 done, 1 a checked property fails, 2 bad input or usage, 3 a limit was reached.");
    parser.failure_message(usageError);
    parser.require_subcommand(1);
    std::string file;
    for (const auto& [name, command] : commands()) {
        CLI::App* subcommand = parser.add_subcommand(name, command.summary)->group("Commands");
        subcommand->add_option("FILE", file, "The file to read")->required()->type_name("");
        for (const Option& option : command.options) {
            declare(*subcommand, option);
        }
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? ExitStatus::Done : ExitStatus::BadInput;
    }

    const CLI::App* chosen = parser.get_subcommands().front();
    const Command& command = commands().at(chosen->get_name());
    std::map<std::string, std::vector<std::string>> values;
    for (const Option& option : command.options) {
        if (const CLI::Option* given = chosen->get_option(option.name); given->count() > 0) {
            values[option.name] = given->results();
        }
    }
    return Invocation{&command, {file, std::move(values)}};
}

} // namespace oddscope::cli
