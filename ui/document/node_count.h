#pragma once

#include <QString>

namespace oddscope::ui {

struct Compilation;

/// For a hover wherever the number of nodes is shown: how it is counted, and what the 2019 paper would count.
QString nodeCountNote(const Compilation& compilation);

} // namespace oddscope::ui
