#pragma once

#include "core/report/report_facts.h"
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

/// Puts the facts into words, and adds them to the page, whose picture is of `scene`.
void writeReport(ReportPage& page, const ReportSubject& subject, const ReportFacts& facts, const DiagramScene& scene);

} // namespace oddscope::ui
