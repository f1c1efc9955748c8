#include "ui/diagram/diagram_export.h"

#include "core/formats/export/diagram_file.h"
#include "core/formats/files.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/diagram/scene/picture.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace oddscope::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Diagram)
};

} // namespace

void exportPicture(QWidget* parent, Document& document, const StageRequest& request) {
    const QString path = askSavePath(
        parent, Words::tr("Export Diagram as Picture"), document.title() + "-odd",
        {{Words::tr("SVG drawing"), {"svg"}}, {Words::tr("PDF document"), {"pdf"}}, {Words::tr("PNG image"), {"png"}}});
    if (path.isEmpty()) {
        return;
    }
    writeInBackground(parent, document, path, [request, path](const Control& control) {
        const Picture picture(stageDiagram(request, control));
        const QString suffix = QFileInfo(path).suffix().toLower();
        const QByteArray bytes = suffix == "svg"   ? picture.toSvg()
                                 : suffix == "pdf" ? picture.toPdf()
                                                   : picture.toPng();
        writeFileAtomically(toStd(path), bytes.toStdString());
    });
}

void exportDiagram(QWidget* parent, Document& document, const CompilationPtr& compilation) {
    const QString path = askSavePath(parent, Words::tr("Export Diagram as Data or Code"), document.title() + "-odd",
                                     {{Words::tr("JSON data"), {"json"}},
                                      {Words::tr("Graphviz graph"), {"dot", "gv"}},
                                      {Words::tr("C function"), {"c"}},
                                      {Words::tr("Python function"), {"py"}}});
    if (path.isEmpty()) {
        return;
    }
    writeInBackground(parent, document, path, [compilation, path](const Control& /*control*/) {
        saveDiagram(compilation->network(), compilation->classifier(), *compilation->diagram, toStd(path));
    });
}

void writeInBackground(QWidget* parent, Document& document, const QString& path,
                       std::function<void(const Control&)> write) {
    auto* job = new Job(parent);
    QObject::connect(job, &Job::failed, parent, [parent, job](const JobFailure& failure) {
        showError(parent, Words::tr("Cannot Export"), failure.text);
        job->deleteLater();
    });
    const QString name = QFileInfo(path).fileName();
    document.announce(Words::tr("Writing %1…").arg(name));
    job->stream([write = std::move(write)](const Control& control, const Job::Post& /*post*/) { write(control); },
                [&document, job, name] {
                    document.announce(Words::tr("Exported %1.").arg(name));
                    job->deleteLater();
                });
}

} // namespace oddscope::ui
