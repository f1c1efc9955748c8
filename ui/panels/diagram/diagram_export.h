#pragma once

#include "ui/panels/diagram/scene/staging.h"

class QWidget;

namespace oddscope::ui {

class Document;

/// Each asks for a file and writes it in the background.

/// The picture that `request` stages, folds and lit paths included, as SVG, PDF, PNG or TikZ.
void exportPicture(QWidget* parent, Document& document, const StageRequest& request);
/// Every node of the request's diagram, as JSON, DOT, C or Python.
void exportDiagram(QWidget* parent, Document& document, const StageRequest& request);

} // namespace oddscope::ui
