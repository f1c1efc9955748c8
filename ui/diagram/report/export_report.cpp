#include "ui/diagram/report/export_report.h"

#include "ui/common/file_dialogs.h"
#include "ui/common/widgets.h"
#include "ui/diagram/report/report_page.h"
#include "ui/diagram/report/report_sections.h"
#include "ui/document/background_export.h"
#include "ui/document/document.h"

#include <QWidget>

namespace oddscope::ui {

void exportReport(QWidget* parent, Document& document) {
    if (!document.compilation() || document.outOfDate()) {
        showError(parent, ReportPage::tr("Export Report"),
                  ReportPage::tr("A report needs a diagram that is up to date. Click Compile, and then export again."));
        return;
    }
    const ReportSubject subject{document.title(),    document.effective(), document.compilation(),
                                document.instance(), document.target(),    document.previewing()};
    const StageRequest request{subject.compilation, subject.instance, document.highlight(), parent->font()};
    const QString path =
        askSavePath(parent, ReportPage::tr("Export Report"), document.title() + "-report",
                    {{ReportPage::tr("Web page"), {"html", "htm"}}, {ReportPage::tr("PDF document"), {"pdf"}}});
    if (path.isEmpty()) {
        return;
    }
    exportInBackground(parent, document, path, [subject, request, path](const Control& control) {
        const Stage stage = stageDiagram(request, control);
        ReportPage page(subject.title, Picture(stage));
        writeReport(page, subject, *stage.scene, control);
        return path.endsWith(QLatin1String(".pdf"), Qt::CaseInsensitive) ? page.toPdf() : page.toHtml();
    });
}

} // namespace oddscope::ui
