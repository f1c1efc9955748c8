#pragma once

#include <memory>

class QWidget;

namespace oddscope {
struct TextTable;
}

namespace oddscope::ui {

class Document;

/// Lists the texts of the table that are no state, and those that have been given one. What the user chooses for each
/// holds for its whole column, as one edit of the project. It does not block.
void askAliases(QWidget* parent, Document& document, std::shared_ptr<const TextTable> table);

} // namespace oddscope::ui
