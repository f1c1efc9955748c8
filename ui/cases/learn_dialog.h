#pragma once

#include "core/network/project.h"

#include <QString>

class QWidget;

namespace oddscope::ui {

/// Learns a classifier from the table at `path`, with a preview; nothing if the user cancels.
std::optional<Project> askLearn(QWidget* parent, const QString& path);

} // namespace oddscope::ui
