#pragma once

#include "ui/common/painting.h"

class QWidget;

namespace oddscope {
class Control;
}

namespace oddscope::ui {

class Document;

/// Work for a job that draws the whole network as it is now arranged, with the evidence and the posteriors, in the
/// light theme.
std::function<Painting(const Control&)> networkPicture(Document& document);

/// Asks for an SVG, PDF or PNG file, and writes that picture to it in the background.
void exportNetworkPicture(QWidget* parent, Document& document);

} // namespace oddscope::ui
