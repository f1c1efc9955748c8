#pragma once

#include "core/base/control.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace oddscope::cli {

enum class ExitStatus { Done = 0, PropertyFails = 1, BadInput = 2, LimitReached = 3 };

struct Option {
    std::string name;  ///< such as "--given"
    std::string value; ///< such as "V=S"; empty for a flag
    std::string help;
    bool repeatable = false;
    std::string shortName; ///< such as "-o"
};

using Options = std::vector<Option>;
Options operator+(Options first, const Options& second);

/// What the user typed. Options go by their long names; a bad value throws InputError.
class Arguments {
public:
    Arguments(std::string file, std::map<std::string, std::vector<std::string>> values);

    const std::string& file() const { return file_; }
    bool has(const std::string& option) const { return values_.contains(option); }
    bool hasAny(const Options& options) const;
    bool json() const { return has("--json"); }
    /// In seconds and in megabytes.
    std::optional<double> timeLimit() const { return number("--time-limit", 0, 1'000'000'000); }
    std::optional<double> memoryLimit() const { return number("--memory-limit", 1, 1'000'000'000); }
    /// 0 stands for every core.
    int threads() const { return integer("--threads", 1, 1024).value_or(0); }

    /// Every value of a repeatable option.
    std::vector<std::string> all(const std::string& option) const;
    std::optional<std::string> text(const std::string& option) const;
    std::string required(const std::string& option) const;
    /// One of `words`, of which the first is the default.
    std::string choice(const std::string& option, const std::vector<std::string>& words) const;
    std::optional<double> number(const std::string& option, int least, int most) const;
    std::optional<int> integer(const std::string& option, int least, int most) const;

private:
    std::string file_;
    std::map<std::string, std::vector<std::string>> values_;
};

/// Gives `control` the user's memory limit, and this share of the time limit.
void setLimits(const Arguments& arguments, Control& control, double shareOfTime = 1);

/// `oddscope-cli NAME FILE [options]`. Every command also takes --json, --time-limit and --memory-limit; the limits
/// are in the Control. The frame turns an Error into its message and exit status.
struct Command {
    std::string name;
    std::string summary;
    Options options;
    ExitStatus (*run)(const Arguments&, Control&) = nullptr;
    std::string example; ///< the words after the command's name
    std::string fileHelp = "A project, or a network in BIF, NET, XMLBIF, XDSL, DSL, DSC, DNE or UAI format";
};

/// Each file in commands/ calls this once, to initialise a constant, so a new command is one new file.
bool registerCommand(Command command);
/// By name.
const std::map<std::string, Command>& commands();

} // namespace oddscope::cli
