#include "app/cli/command.h"

#include "core/base/error.h"

#include <charconv>
#include <cmath>

namespace oddscope::cli {
namespace {

std::map<std::string, Command>& registry() {
    static std::map<std::string, Command> registered;
    return registered;
}

const Options& commonOptions() {
    static const Options options{
        {"--json", "", "Print one JSON object"},
        {"--time-limit", "S", "Stop after this many seconds, with exit status 3"},
        {"--memory-limit", "MB", "Stop before using more memory than this, with exit status 3"}};
    return options;
}

} // namespace

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Arguments::Arguments(std::string file, std::map<std::string, std::vector<std::string>> values)
    : file_(std::move(file)), values_(std::move(values)) {}

std::vector<std::string> Arguments::all(const std::string& option) const {
    return has(option) ? values_.at(option) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& option) const {
    return has(option) ? std::optional(values_.at(option).back()) : std::nullopt;
}

std::string Arguments::required(const std::string& option) const {
    if (!has(option)) {
        throw InputError(message("This command needs %1.", option));
    }
    return *text(option);
}

std::optional<double> Arguments::number(const std::string& option, double least, double most) const {
    const auto typed = text(option);
    if (!typed) {
        return std::nullopt;
    }
    double value = 0;
    const char* end = typed->data() + typed->size();
    const auto parsed = std::from_chars(typed->data(), end, value);
    if (parsed.ec != std::errc() || parsed.ptr != end || !(value >= least && value <= most)) {
        throw InputError(message("%1 needs a number from %2 to %3, not \"%4\".", option, least, most, *typed));
    }
    return value;
}

std::optional<int> Arguments::integer(const std::string& option, int least, int most) const {
    const auto value = number(option, least, most);
    if (value && *value != std::floor(*value)) {
        throw InputError(message("%1 needs a whole number, not \"%2\".", option, *text(option)));
    }
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

bool registerCommand(Command command) {
    command.options = command.options + commonOptions();
    const std::string name = command.name;
    return registry().emplace(name, std::move(command)).second;
}

const std::map<std::string, Command>& commands() {
    return registry();
}

} // namespace oddscope::cli
