#include "ui/panels/diagram/shown_diagram.h"

#include "ui/document/document.h"

namespace oddscope::ui {

ShownDiagram ShownDiagram::of(Document& document) {
    const Focusing& focusing = Focusing::of(document);
    if (!focusing.isOn()) {
        return {document.compilation(), nullptr, document.subject().instance()};
    }
    const FocusPtr focus = focusing.present();
    return focus ? ShownDiagram{focus->compilation, focus, focus->focus.narrowed(document.subject().instance())}
                 : ShownDiagram();
}

} // namespace oddscope::ui
