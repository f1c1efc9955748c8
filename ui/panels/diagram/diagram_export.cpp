#include "ui/panels/diagram/diagram_export.h"

#include "core/formats/export/diagram_file.h"
#include "core/formats/export/focus_file.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/document/background_export.h"
#include "ui/document/document.h"
#include "ui/panels/diagram/scene/picture.h"
#include "ui/panels/diagram/scene/tikz.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace oddscope::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Diagram)
};

QString suggestedName(const Document& document, const StageRequest& request) {
    return document.title() + (request.focus ? "-focus" : "-odd");
}

} // namespace

void exportPicture(QWidget* parent, Document& document, const StageRequest& request) {
    const QString path =
        askSavePath(parent, Words::tr("Export Diagram as Picture"), suggestedName(document, request),
                    Painting::fileTypes() << FileType{Words::tr("TikZ picture for LaTeX"), {"tex", "tikz"}});
    if (path.isEmpty()) {
        return;
    }
    exportInBackground(parent, document, path, [request, path](const Control& control) {
        const QString suffix = QFileInfo(path).suffix().toLower();
        return suffix == "tex" || suffix == "tikz" ? toTikz(request, control)
                                                   : Picture(stageDiagram(request, control)).painting().toFile(path);
    });
}

void exportDiagram(QWidget* parent, Document& document, const StageRequest& request) {
    const QString path =
        askSavePath(parent, Words::tr("Export Diagram as Data or Code"), suggestedName(document, request),
                    {{Words::tr("JSON data"), {"json"}},
                     {Words::tr("Graphviz graph"), {"dot", "gv"}},
                     {Words::tr("C function"), {"c"}},
                     {Words::tr("Python function"), {"py"}}});
    if (path.isEmpty()) {
        return;
    }
    exportInBackground(parent, document, path, [request, file = toStd(path)](const Control& /*control*/) {
        const Compilation& compiled = *request.compilation;
        const FocusPtr& focus = request.focus;
        return QByteArray::fromStdString(
            focus ? focusText(compiled.network(), focus->project->classifier, focus->focus, *compiled.diagram, file)
                  : diagramText(compiled.network(), compiled.classifier(), *compiled.diagram, file));
    });
}

} // namespace oddscope::ui
