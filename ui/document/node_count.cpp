#include "ui/document/node_count.h"

#include "ui/common/text.h"
#include "ui/document/compilation.h"

#include <QCoreApplication>

namespace oddscope::ui {

QString nodeCountNote(const Compilation& compilation) {
    return QCoreApplication::translate("Diagram",
                                       "Nodes: %1, where a path skips each test that makes no difference.\n"
                                       "As the 2019 paper counts, with every feature tested on every path: %2.")
        .arg(localCount(compilation.nodes), localCount(compilation.layeredNodes));
}

} // namespace oddscope::ui
