#pragma once

#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/advice/same_decision.h"
#include "core/network/project.h"

namespace oddscope::cli {

/// What `explain`, `diagnose` and `recourse` share.

/// The values of a repeatable option that names features.
FeatureSet readFeatures(const Arguments& arguments, const Project& project, const std::string& option);
/// The values of --cost V=N, by feature.
std::map<int, double> readCosts(const Arguments& arguments, const Project& project);
std::optional<double> readConfidence(const Arguments& arguments);

Options drawOptions();
DrawOptions readDrawOptions(const Arguments& arguments);

const Variable& featureVariable(const Project& project, int feature);
std::vector<std::string> featureNames(const Project& project, const FeatureSet& features);
/// Such as "Age=old, Income=low".
std::string findingsText(const Project& project, const FeatureSet& features, const Instance& states);

/// It never rounds to 0% or 100% what is not.
std::string percentText(double probability);
/// Such as "96.2% ± 0.8% (2000 draws, seed 1)".
std::string estimateText(const Probability& probability, std::uint64_t seed);
Json estimateAsJson(const Probability& probability, std::uint64_t seed);

} // namespace oddscope::cli
