#pragma once

#include "app/cli/command.h"
#include "core/advice/same_decision.h"
#include "core/network/project.h"

namespace oddscope::cli {

/// The options that `explain`, `diagnose` and `recourse` share.

/// The values of a repeatable option that names features.
FeatureSet readFeatures(const Arguments& arguments, const Project& project, const std::string& option);
/// The values of --cost V=N, by feature.
std::map<int, double> readCosts(const Arguments& arguments, const Project& project);
std::optional<double> readConfidence(const Arguments& arguments);

Options drawOptions();
DrawOptions readDrawOptions(const Arguments& arguments);

} // namespace oddscope::cli
