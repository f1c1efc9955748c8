#pragma once

class QWidget;

namespace oddscope::ui {

class Document;

/// Asks for an SVG, PDF or PNG file, and writes the whole network to it in the background: as it is arranged, with the
/// evidence and the posteriors, in the light theme.
void exportNetworkPicture(QWidget* parent, Document& document);

} // namespace oddscope::ui
