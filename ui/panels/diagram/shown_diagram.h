#pragma once

#include "ui/document/focusing.h"

namespace oddscope::ui {

/// The diagram that the Document's instance fits at present: the focus while that is on, and else the whole one.
struct ShownDiagram {
    CompilationPtr compilation; ///< null when there is none
    FocusPtr focus;             ///< null for the whole diagram
    Instance instance;          ///< over the diagram's features

    static ShownDiagram of(Document& document);
    bool operator==(const ShownDiagram&) const = default;
};

} // namespace oddscope::ui
