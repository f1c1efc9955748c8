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
    std::string filter;             ///< only cases whose names hold this text
};

/// Each file calls this once, to initialise a constant. `oddscope-bench --section NAME` runs one section.
bool registerSection(const std::string& name, void (*run)(const Settings&));

/// Parses the command line and runs the sections; returns the exit status.
int runSections(int argc, const char* const* argv);

/// Reads a file of the network folder, or says that it is skipped.
std::optional<Project> publicNetwork(const Settings& settings, const std::string& fileName);

/// The median over `runs` runs, or over fewer once they have taken ten seconds.
double medianSeconds(const std::function<void()>& work, int runs = 5);

/// Cancels the work at five moments of its first two seconds, and reports the longest wait until it has stopped.
void measureCancel(const std::string& name, const std::function<void(const Control&)>& work);

/// Prints one figure, such as report("alarm, every entry", 3.2, "ms").
void report(const std::string& what, double value, const std::string& unit);

} // namespace oddscope::bench
