#pragma once

#include "ui/panels/diagram/scene/staging.h"

#include <QByteArray>

namespace oddscope::ui {

/// What `request` stages, in the textbook style, as a tikzpicture that needs no library of TikZ.
QByteArray toTikz(StageRequest request, const Control& control);

/// LaTeX that prints `text`, whatever it holds.
QString texLiteral(const QString& text);

} // namespace oddscope::ui
