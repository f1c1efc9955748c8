#pragma once

class QWidget;

namespace oddscope::ui {

class Document;

/// Asks for an HTML or a PDF file, and writes a report on the present diagram and instance in the background.
void exportReport(QWidget* parent, Document& document);

} // namespace oddscope::ui
