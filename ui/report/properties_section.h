#pragma once

#include "ui/report/report_subject.h"

namespace oddscope::ui {

class ReportPage;

/// The checks of the whole classifier: its decisions' shares, bias, rules and the effects of its features.
void writePropertiesSection(ReportPage& page, const ReportSubject& subject, const ReportFacts& facts);

} // namespace oddscope::ui
