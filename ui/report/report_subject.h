#pragma once

#include "core/report/report_facts.h"
#include "ui/document/compilation.h"
#include "ui/document/subject.h"

namespace oddscope::ui {

/// What a report is about, as the window had it when the report was asked for.
struct ReportSubject {
    QString title;
    QString fileName;  ///< of the project; may be empty
    QString tableName; ///< of the open table of cases; may be empty
    ProjectPtr project;
    CompilationPtr compilation; ///< null unless the whole diagram is up to date
    ReportQuestion question;
    std::optional<CaseOrigin> origin;
    std::vector<Observation> exampleStates; ///< those of the instance that nobody observed
    std::vector<Observation> otherFindings; ///< on variables that are not features
    bool previewing = false;                ///< the tables are not those that the project holds
};

} // namespace oddscope::ui
