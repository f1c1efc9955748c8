#pragma once

#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/cases/reading/table_options.h"
#include "core/diagram/diagram.h"
#include "core/explain/set_family.h"
#include "core/network/project.h"

namespace oddscope::cli {

/// Each group of options stands beside the function that reads it.

Options encodingOptions();
/// Empty unless the user has named one.
std::string readEncoding(const Arguments& arguments);

/// How to read a table of cases. A command needs encodingOptions() or networkOptions() as well.
Options tableOptions();
TableOptions readTableOptions(const Arguments& arguments);

/// What texts in a table of cases stand for. readNetwork() adds them to the project's.
Options aliasOptions();

/// Includes encodingOptions().
Options networkOptions();
/// Reads FILE, or `path`, prints its warnings and checks that the network is valid.
Project readNetwork(const Arguments& arguments, const Control& control,
                    const std::optional<std::string>& path = std::nullopt);

/// The class variables and the rule.
Options decisionOptions();
/// As readNetwork(), with what the options say over the saved classifier or else the default one, but no features.
Project readDecisionRule(const Arguments& arguments, const Control& control);

/// decisionOptions() and the features.
Options classifierOptions();
/// Gives the variables of which the user has findings.
using ObservedVariables = std::function<std::vector<int>(const Network&)>;
/// As readDecisionRule(), with the features. Where neither --feature nor the project names them, the variables of
/// --given are features too, and so are those of `observed`, which is called only then.
Project readClassifier(const Arguments& arguments, const Control& control, const ObservedVariables& observed = {});

/// Includes classifierOptions() and networkOptions().
Options compileOptions();
/// Compiles what readClassifier() gave, with a progress bar on a terminal.
Diagram compileProject(const Arguments& arguments, const Project& project, Control& control);

Options givenOptions();
/// The values of a repeatable V=S option. Two states for one variable are refused.
std::vector<Observation> readObservations(const Arguments& arguments, const Project& project,
                                          const std::string& option = "--given");
/// The same for an option that must name features.
std::vector<Observation> readFeatureStates(const Arguments& arguments, const Project& project,
                                           const std::string& option = "--given");
/// The values of a repeatable option that names variables.
std::vector<int> readVariables(const Arguments& arguments, const Network& network, const std::string& option);

/// Throws InputError for a variable that is no feature.
FeatureSet featuresOf(const Project& project, const std::vector<int>& variables);

/// Runs `work`, and names `file` as the place of its InputError.
template <typename Work>
auto blamingFile(const std::string& file, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw FileError({file}, error.cause());
    }
}

} // namespace oddscope::cli
