#pragma once

#include "ui/document/focusing.h"

#include <QStringList>

namespace oddscope::ui {

/// That it is a focus, on how many features, and what becomes of the others, in a few sentences.
QString focusSummary(const CompiledFocus& compiled);
/// Which features are held at which states, and which are unobserved: a line for each, of up to `most` names.
QStringList outsideLines(const CompiledFocus& compiled, int most);
/// Both, for a picture.
QStringList focusCaption(const CompiledFocus& compiled);

} // namespace oddscope::ui
