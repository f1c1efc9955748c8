#pragma once

#include "ui/common/painting.h"
#include "ui/panels/diagram/scene/picture.h"
#include "ui/report/report_subject.h"

namespace oddscope::ui {

class ReportPage;

/// Each is there if its section was chosen.
struct ReportPictures {
    ReportFacts::Part<Picture> diagram;
    ReportFacts::Part<Painting> network;
};

/// The section's heading, which is also its name where it is chosen.
QString sectionTitle(ReportSection section);

/// Those that the subject's question names.
void writeFurtherSections(ReportPage& page, const ReportSubject& subject, const ReportFacts& facts,
                          const ReportPictures& pictures);

} // namespace oddscope::ui
