#pragma once

#include "core/network/project.h"

#include <memory>

class QWidget;

namespace oddscope::ui {

struct TableFile;

/// Fits the tables of the project's network, which must be valid, and shows what changes; nothing if the user cancels.
/// `file` gets what the user has said about how to read it.
std::optional<Network> askFit(QWidget* parent, std::shared_ptr<const Project> project, TableFile& file);

} // namespace oddscope::ui
