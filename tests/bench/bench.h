#pragma once

#include "core/base/control.h"
#include "core/network/project.h"

#include <functional>

namespace oddscope::bench {

struct Settings {
    /// Where public networks such as alarm.bif are. They are not part of the project; cases that need one are
    /// skipped without it.
    std::string networkFolder;
    std::vector<std::string> files; ///< the user's own networks or projects
    std::string filter;

    /// Whether the name of a case holds the filter's text.
    bool selects(std::string_view name) const { return name.find(filter) != std::string_view::npos; }
};

/// Each file calls this once, to initialise a constant. `oddscope-bench --section NAME` runs one section.
bool registerSection(const std::string& name, void (*run)(const Settings&));

/// Parses the command line and runs the sections; returns the exit status.
int runSections(int argc, const char* const* argv);

/// The path of a file in the network folder. If it is not there, this says that it is skipped.
std::optional<std::string> publicFile(const Settings& settings, const std::string& fileName);
/// Reads such a file.
std::optional<Project> publicNetwork(const Settings& settings, const std::string& fileName);
/// The same for a case that is named after its file; nothing if the filter leaves it out.
std::optional<Project> selectedNetwork(const Settings& settings, const std::string& fileName);

/// The median over `runs` runs, or over fewer once they have taken ten seconds.
double medianSeconds(const std::function<void()>& work, int runs = 5);

/// Cancels the work at five moments of its first two seconds, and reports the longest wait until it has stopped.
void measureCancel(const std::string& name, const std::function<void(const Control&)>& work);

/// Prints one figure, such as report("alarm, every entry", 3.2, "ms").
void report(const std::string& what, double value, const std::string& unit);
/// Prints the median time of the work in milliseconds.
void reportTime(const std::string& what, const std::function<void()>& work, int runs = 5);

} // namespace oddscope::bench
