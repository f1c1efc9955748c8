#pragma once

#include "app/cli/command.h"
#include "core/diagram/diagram.h"
#include "core/network/project.h"

namespace oddscope::cli {

/// Each group of options stands beside the function that reads it.

Options networkOptions();
/// Reads FILE, or `path`, prints its warnings and checks that the network is valid.
Project readNetwork(const Arguments& arguments, const std::optional<std::string>& path = std::nullopt);

/// Includes networkOptions().
Options classifierOptions();
/// As readNetwork(), with a valid classifier: what the options say, over the saved one or else the default.
Project readClassifier(const Arguments& arguments, const Control& control);

/// Includes classifierOptions().
Options compileOptions();
/// Compiles the project's classifier, with a progress bar on a terminal.
Diagram compileProject(const Arguments& arguments, const Project& project, Control& control);

Options givenOptions();
/// The values of a repeatable V=S option. Two states for one variable are refused.
std::vector<Observation> readObservations(const Arguments& arguments, const Network& network,
                                          const std::string& option = "--given");
/// The values of a repeatable option that names variables.
std::vector<int> readVariables(const Arguments& arguments, const Network& network, const std::string& option);

} // namespace oddscope::cli
