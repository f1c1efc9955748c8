#pragma once

#include "core/network/project.h"

#include <QString>

class QWidget;

namespace oddscope::ui {

/// Learns a classifier from a table, with a preview; nothing if the user cancels. Without `csvPath` it asks for a
/// file first, and tells which in `chosenPath`.
std::optional<Project> askLearn(QWidget* parent, const QString& csvPath = {}, QString* chosenPath = nullptr);

} // namespace oddscope::ui
