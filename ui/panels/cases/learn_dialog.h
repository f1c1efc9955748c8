#pragma once

#include "core/learn/learn.h"

#include <QString>

class QWidget;

namespace oddscope::ui {

struct TableFile;

/// Learns a classifier from a table, with a preview; nothing if the user cancels.
/// `file` gets what the user has said about how to read it.
std::optional<Learned> askLearn(QWidget* parent, TableFile& file);

} // namespace oddscope::ui
