#pragma once

#include <QString>

#include <string>
#include <vector>

class QWidget;

namespace oddscope {
class Control;
struct TextTable;
} // namespace oddscope

namespace oddscope::ui {

class Document;
struct TableFile;

/// By its suffix.
bool looksLikeTable(const QString& path);
/// Empty when the user cancels.
QString askTablePath(QWidget* parent, const QString& title);
/// For a job; as readTable().
TextTable readTableAt(const TableFile& file, const std::vector<std::string>& expectedNames, const Control& control);

/// Asks for a table unless one is given, then how to learn from it. The result replaces the project, and the table
/// opens in the Cases workspace.
void learnIntoDocument(QWidget* parent, Document& document, QString csvPath = {});
/// Asks for a table unless one is given, then how to fit the network's tables to it. The result is one undo step.
void fitDocument(QWidget* parent, Document& document, TableFile file);

} // namespace oddscope::ui
