#include "app/cli/command.h"

#include "core/base/error.h"
#include "core/formats/text.h"

#include <algorithm>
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

bool Arguments::hasAny(const Options& options) const {
    return std::ranges::any_of(options, [&](const Option& option) { return has(option.name); });
}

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

std::string Arguments::choice(const std::string& option, const std::vector<std::string>& words) const {
    std::string word = text(option).value_or(words.front());
    if (std::ranges::count(words, word) == 0) {
        throw InputError(message("%1 must be %2 or %3, not \"%4\".", option,
                                 joinNames({words.begin(), words.end() - 1}), words.back(), word));
    }
    return word;
}

std::optional<double> Arguments::number(const std::string& option, int least, int most) const {
    const auto typed = text(option);
    if (!typed) {
        return std::nullopt;
    }
    const std::optional<double> value = parseNumber(*typed);
    if (!value || *value < least || *value > most) {
        throw InputError(message("%1 needs a number from %2 to %3, not \"%4\".", option, least, most, *typed));
    }
    return value;
}

std::optional<int> Arguments::integer(const std::string& option, int least, int most) const {
    const auto typed = text(option);
    if (!typed) {
        return std::nullopt;
    }
    const std::optional<double> value = parseNumber(*typed);
    if (!value || *value != std::floor(*value) || *value < least || *value > most) {
        throw InputError(message("%1 needs a whole number from %2 to %3, not \"%4\".", option, least, most, *typed));
    }
    return static_cast<int>(*value);
}

void setLimits(const Arguments& arguments, Control& control, double shareOfTime) {
    if (const auto seconds = arguments.timeLimit()) {
        control.setTimeLimit(*seconds * shareOfTime);
    }
    if (const auto megabytes = arguments.memoryLimit()) {
        control.setMemoryLimit(static_cast<std::size_t>(*megabytes * (1 << 20)));
    }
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
