#pragma once

#include "core/report/report_facts.h"

class QWidget;

namespace oddscope::ui {

/// Asks which sections are to follow the first page, and remembers them. Nothing if the user cancels.
std::optional<std::set<ReportSection>> askReportSections(QWidget* parent);

} // namespace oddscope::ui
