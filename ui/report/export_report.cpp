#include "ui/report/export_report.h"

#include "ui/common/file_dialogs.h"
#include "ui/common/widgets.h"
#include "ui/document/answers.h"
#include "ui/document/background_export.h"
#include "ui/document/confidence.h"
#include "ui/document/document.h"
#include "ui/document/focusing.h"
#include "ui/panels/canvas/network_picture.h"
#include "ui/panels/cases/table_files.h"
#include "ui/report/first_page.h"
#include "ui/report/further_sections.h"
#include "ui/report/report_dialog.h"
#include "ui/report/report_page.h"

#include <QFileInfo>
#include <QWidget>

namespace oddscope::ui {
namespace {

ReportSubject subjectOfReport(Document& document, const std::set<ReportSection>& sections) {
    const Subject& present = document.subject();
    ReportSubject subject{
        .title = document.title(),
        .fileName = QFileInfo(document.path()).fileName(),
        .project = document.effective(),
        .compilation = document.outOfDate() ? nullptr : document.compilation(),
        .question = {present.instance(), sections, Confidence::of(document).value(), present.target()},
        .exampleStates = present.exampleStates(),
        .otherFindings = present.otherFindings(),
        .previewing = document.previewing()};
    // The reason on paper is then the one on the screen.
    if (const Answers& answers = Answers::of(document); !answers.running() && !answers.failure()) {
        subject.question.answer = answers.current();
    }
    subject.origin = present.presentRow();
    if (const TableFile file = present.tableFile(); !file.path.isEmpty()) {
        subject.tableName = QFileInfo(file.path).fileName();
        subject.question.readCases = [file, project = subject.project](const Control& control) {
            return classifyTable(std::make_shared<TextTable>(readTableAt(file, expectedHeadings(*project), control)),
                                 project, control);
        };
    }
    return subject;
}

/// Of the focus on the screen, or else the whole diagram, or else a focus that is made for the report.
Picture diagramOfReport(StageRequest request, const ReportSubject& subject, const Control& control) {
    if (!request.focus && !subject.compilation) {
        request.focus = chooseCompiledFocus(subject.project, request.instance, control);
    }
    request.compilation = request.focus ? request.focus->compilation : subject.compilation;
    return Picture(stageDiagram(request, control));
}

bool refusesReport(QWidget* parent, const Document& document) {
    if (!document.classifierProblem().isEmpty()) {
        showError(parent, ReportPage::tr("Export Report"),
                  ReportPage::tr("A report needs a classifier. %1").arg(document.classifierProblem()));
    }
    return !document.classifierProblem().isEmpty();
}

} // namespace

void exportReport(QWidget* parent, Document& document) {
    const auto sections = refusesReport(parent, document) ? std::nullopt : askReportSections(parent);
    if (!sections) {
        return;
    }
    const QString path =
        askSavePath(parent, ReportPage::tr("Export Report"), document.title() + "-report",
                    {{ReportPage::tr("PDF document"), {"pdf"}}, {ReportPage::tr("Web page"), {"html", "htm"}}});
    // The project's file may have been changed, and read again, while the dialogs were open.
    if (path.isEmpty() || refusesReport(parent, document)) {
        return;
    }
    const ReportSubject subject = subjectOfReport(document, *sections);
    const StageRequest request{.instance = subject.question.instance,
                               .highlight = document.pointing().highlight(),
                               .font = parent->font(),
                               .focus = Focusing::of(document).present()};
    const auto drawNetwork = networkPicture(document);
    exportInBackground(parent, document, path, [subject, request, drawNetwork, path](const Control& control) {
        const Diagram* diagram = subject.compilation ? subject.compilation->diagram.get() : nullptr;
        const ReportFacts facts = gatherReportFacts(*subject.project, diagram, subject.question, control);
        ReportPictures pictures;
        if (subject.question.sections.contains(ReportSection::Diagram)) {
            pictures.diagram = attemptPart([&] { return diagramOfReport(request, subject, control); });
        }
        if (subject.question.sections.contains(ReportSection::Network)) {
            pictures.network = attemptPart([&] { return drawNetwork(control); });
        }
        ReportPage page(ReportPage::tr("Decision report: %1").arg(subject.title));
        writeFirstPage(page, subject, facts);
        writeFurtherSections(page, subject, facts, pictures);
        return path.endsWith(QLatin1String(".pdf"), Qt::CaseInsensitive) ? page.toPdf(control) : page.toHtml();
    });
}

} // namespace oddscope::ui
