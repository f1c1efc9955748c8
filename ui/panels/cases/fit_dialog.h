#pragma once

#include "core/network/project.h"

#include <memory>

class QWidget;

namespace oddscope::ui {

struct TableFile;

/// Fits the tables of the project's network, which must be valid, and shows what changes; nothing if the user cancels.
/// The result differs in its tables, and in the texts that the user has matched to states.
/// `file` gets what the user has said about how to read it.
std::optional<Project> askFit(QWidget* parent, std::shared_ptr<const Project> project, TableFile& file);

} // namespace oddscope::ui
