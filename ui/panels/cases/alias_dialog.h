#pragma once

#include "core/network/project.h"

#include <functional>
#include <memory>

class QDialog;
class QWidget;

namespace oddscope {
struct TextTable;
}

namespace oddscope::ui {

using AliasesChosen = std::function<void(const std::vector<CellAlias>&)>;

/// Lists the texts that are no state in the columns of the classes and the features, and those that have been given
/// one. On OK, `chosen` gets all the aliases that the project is to have. The dialog does not block, and deletes
/// itself.
QDialog* askAliases(QWidget* parent, std::shared_ptr<const Project> project, std::shared_ptr<const TextTable> table,
                    AliasesChosen chosen);

} // namespace oddscope::ui
