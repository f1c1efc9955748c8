#include "app/cli/parser.h"

#include "core/base/message.h"
#include "core/base/version.h"
#include "core/network/names.h"

#include <CLI/CLI.hpp>
#include <algorithm>

namespace oddscope::cli {
namespace {

void declare(CLI::App& parser, const Option& option) {
    const std::string names = option.shortName.empty() ? option.name : option.shortName + "," + option.name;
    if (option.value.empty()) {
        parser.add_flag(names, option.help)->disable_flag_override();
        return;
    }
    CLI::Option* declared = parser.add_option(names, option.help)->type_name(option.value);
    if (option.repeatable) {
        declared->take_all()->description(option.help + "; repeatable");
    }
}

std::string whyNoCommand(const CLI::App& parser) {
    std::vector<std::string> names;
    for (const auto& entry : commands()) {
        names.push_back(entry.first);
    }
    const std::vector<std::string> words = parser.remaining();
    if (words.empty() || words.front().starts_with('-') || words.front() == "help") {
        return message("Start with a command: %1.", joinNames(names)).text();
    }
    return message("There is no command \"%1\". Did you mean \"%2\"? The commands are: %3", words.front(),
                   names[nearestName(words.front(), names)], joinNames(names))
        .text();
}

/// The library's own words name no likely option, and list stray words backwards.
std::string whyRefused(const CLI::App& subcommand, const CLI::Error& error) {
    std::vector<std::string> names;
    for (const Option& option : commands().at(subcommand.get_name()).options) {
        names.push_back(option.name);
        if (!option.value.empty() && !option.repeatable && subcommand.count(option.name) > 1) {
            return option.name + " may be given only once.";
        }
        if (!option.value.empty() && std::string_view(error.what()).starts_with(option.name + ':')) {
            return option.name + " needs a value: " + option.value;
        }
    }
    const std::vector<std::string> stray = subcommand.remaining();
    const auto unknown = std::ranges::find_if(stray, [](const std::string& word) { return word.starts_with('-'); });
    if (unknown != stray.end()) {
        const std::string name = unknown->substr(0, unknown->find('='));
        return message("%1 has no option %2. Did you mean %3?", subcommand.get_name(), name,
                       names[nearestName(name, names)])
            .text();
    }
    if (!stray.empty()) {
        return message("\"%1\" is a word too many. Repeat an option for each of its values, and put a name with blanks "
                       "in quotation marks.",
                       stray.front())
            .text();
    }
    return error.what();
}

std::string usageError(const CLI::App* parser, const CLI::Error& error) {
    const std::vector<CLI::App*> chosen = parser->get_subcommands();
    const std::string cause = chosen.empty() ? whyNoCommand(*parser) : whyRefused(*chosen.front(), error);
    const std::string command = chosen.empty() ? "" : chosen.front()->get_name() + ' ';
    return "oddscope-cli: " + cause + "\nSee \"oddscope-cli " + command + "--help\".\n";
}

} // namespace

std::variant<Invocation, ExitStatus> parseCommandLine(int argc, const char* const* argv) {
    CLI::App parser("Compiles a Bayesian network classifier into a decision diagram and explains it.", "oddscope-cli");
    parser.set_version_flag("--version", std::string("oddscope-cli ") + version());
    parser.footer("\"oddscope-cli COMMAND --help\" lists the options of a command.\n"
                  "Exit status: 0 done, 1 a checked property fails, 2 bad input or usage, 3 a limit was reached.");
    parser.get_formatter()->label("SUBCOMMAND", "COMMAND");
    parser.failure_message(usageError);
    parser.require_subcommand(1);
    std::string file;
    for (const auto& [name, command] : commands()) {
        CLI::App* subcommand = parser.add_subcommand(name, command.summary)->group("Commands");
        subcommand->footer("Example: oddscope-cli " + name + ' ' + command.example);
        subcommand->add_option("FILE", file, command.fileHelp)->required()->type_name("");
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
