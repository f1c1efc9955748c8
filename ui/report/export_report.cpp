#include "ui/report/export_report.h"

#include "ui/common/file_dialogs.h"
#include "ui/common/widgets.h"
#include "ui/document/background_export.h"
#include "ui/document/document.h"
#include "ui/report/report_page.h"
#include "ui/report/report_wording.h"

#include <QWidget>

namespace oddscope::ui {

void exportReport(QWidget* parent, Document& document) {
    if (!document.compilation() || document.outOfDate()) {
        showError(parent, ReportPage::tr("Export Report"),
                  ReportPage::tr("A report needs a diagram that is up to date. Click Compile, and then export again."));
        return;
    }
    const ReportSubject subject{document.title(),
                                document.effective(),
                                document.compilation(),
                                document.subject().instance(),
                                document.subject().target(),
                                document.previewing()};
    const StageRequest request{subject.compilation, subject.instance, document.pointing().highlight(), parent->font()};
    const QString path =
        askSavePath(parent, ReportPage::tr("Export Report"), document.title() + "-report",
                    {{ReportPage::tr("Web page"), {"html", "htm"}}, {ReportPage::tr("PDF document"), {"pdf"}}});
    if (path.isEmpty()) {
        return;
    }
    exportInBackground(parent, document, path, [subject, request, path](const Control& control) {
        const Stage stage = stageDiagram(request, control);
        ReportPage page(subject.title, Picture(stage));
        const ReportFacts facts = gatherReportFacts(*subject.project, *subject.compilation->diagram, subject.instance,
                                                    subject.target, control);
        writeReport(page, subject, facts, *stage.scene);
        return path.endsWith(QLatin1String(".pdf"), Qt::CaseInsensitive) ? page.toPdf() : page.toHtml();
    });
}

} // namespace oddscope::ui
