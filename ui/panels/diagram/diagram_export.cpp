#include "ui/panels/diagram/diagram_export.h"

#include "core/formats/export/diagram_file.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/document/background_export.h"
#include "ui/document/document.h"
#include "ui/panels/diagram/scene/picture.h"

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
    exportInBackground(parent, document, path, [request, path](const Control& control) {
        const Picture picture(stageDiagram(request, control));
        const QString suffix = QFileInfo(path).suffix().toLower();
        return suffix == "svg" ? picture.toSvg() : suffix == "pdf" ? picture.toPdf() : picture.toPng();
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
    exportInBackground(parent, document, path, [compilation, path](const Control& /*control*/) {
        return QByteArray::fromStdString(
            diagramText(compilation->network(), compilation->classifier(), *compilation->diagram, toStd(path)));
    });
}

} // namespace oddscope::ui
