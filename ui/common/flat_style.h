#pragma once

class QStyle;

namespace oddscope::ui {

/// Fusion, which follows a palette on every system, made flat and given outlines that still show in the dark theme.
QStyle* makeFlatStyle();

} // namespace oddscope::ui
