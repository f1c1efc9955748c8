#pragma once

#include "core/network/project.h"

#include <QString>

class QWidget;

namespace oddscope::ui {

struct TableFile;

/// Learns a classifier from the table at `path`, with a preview; nothing if the user cancels.
/// `file` gets the encoding that the user has chosen, if any.
std::optional<Project> askLearn(QWidget* parent, TableFile& file);

} // namespace oddscope::ui
