#pragma once

#include "app/cli/output.h"
#include "core/inference/conflict.h"

namespace oddscope::cli {

/// A sentence that names the findings of a conflict, and says whether fewer might conflict.
std::string describeConflict(const Network& network, const Evidence& evidence, const Conflict& conflict);
Json conflictAsJson(const Network& network, const Evidence& evidence, const Conflict& conflict);

/// Throws InputError, with a smallest conflict, if the evidence is impossible.
void refuseIfImpossible(const Network& network, const Evidence& evidence, const Control& control);

} // namespace oddscope::cli
