#pragma once

class QWidget;

namespace oddscope::ui {

class Document;

/// Asks for the further sections and for a PDF or an HTML file, and writes a report on the present instance in the
/// background. It needs no diagram.
void exportReport(QWidget* parent, Document& document);

} // namespace oddscope::ui
