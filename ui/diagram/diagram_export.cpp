#include "ui/diagram/diagram_export.h"

#include "core/formats/disk.h"
#include "core/formats/export/diagram_code.h"
#include "core/formats/export/diagram_dot.h"
#include "core/formats/export/diagram_json.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/diagram/scene/picture.h"
#include "ui/document/background_export.h"
#include "ui/document/document.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace oddscope::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Diagram)
};

std::string textOf(const Compilation& compilation, const QString& path) {
    const Network& network = compilation.network();
    const Classifier& classifier = compilation.classifier();
    const Diagram& diagram = *compilation.diagram;
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "json") {
        return diagramToJson(network, classifier, diagram);
    }
    if (suffix == "c") {
        return diagramToC(network, classifier, diagram, stemOf(toStd(path)));
    }
    return suffix == "py" ? diagramToPython(network, classifier, diagram) : diagramToDot(network, classifier, diagram);
}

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
        return QByteArray::fromStdString(textOf(*compilation, path));
    });
}

} // namespace oddscope::ui
