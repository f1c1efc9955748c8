#pragma once

#include "core/inference/conflict.h"

#include <QString>

namespace oddscope::ui {

class Document;

/// Such as "fever = yes, rash = no". A long list ends in how many more there are, and the tool tip has them all.
QString briefFindings(const Document& document, const std::vector<Observation>& findings);
QString findingsToolTip(const Document& document, const std::vector<Observation>& findings);

/// For a job: a sentence that names a smallest set of the findings that conflict. Empty if they are possible.
QString describeConflict(const Network& network, const Evidence& evidence, const Control& control);

} // namespace oddscope::ui
