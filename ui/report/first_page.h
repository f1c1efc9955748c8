#pragma once

#include "ui/report/report_subject.h"

namespace oddscope::ui {

class ReportPage;

/// The page that stands alone: the decision, the model, the case, why, what would change it, and whether it is biased.
void writeFirstPage(ReportPage& page, const ReportSubject& subject, const ReportFacts& facts);

} // namespace oddscope::ui
