#pragma once

#include "core/base/control.h"
#include "ui/document/compilation.h"

#include <QString>

namespace oddscope::ui {

class ReportPage;
struct DiagramScene;

struct ReportSubject {
    QString title;
    ProjectPtr project; ///< what `compilation` is up to date with
    CompilationPtr compilation;
    Instance instance;
    std::vector<Observation> target; ///< of the sensitivity analysis; empty for the default
    bool previewing = false;         ///< the tables are not those that the project holds
};

/// Works out every section and adds it to the page, whose picture is of `scene`. A section that cannot be worked out
/// says why, and the others go on.
void writeReport(ReportPage& page, const ReportSubject& subject, const DiagramScene& scene, const Control& control);

} // namespace oddscope::ui
