#pragma once

#include <QByteArray>
#include <QList>
#include <QStringList>

class QWidget;

namespace oddscope::ui {

struct FileType {
    QString description;  ///< such as "PNG image"
    QStringList suffixes; ///< without the dot; the first is added to a name that has none of them
};

/// Both start in the folder that was last used, and return an empty path when the user cancels.
QString askOpenPath(QWidget* parent, const QString& title, const QList<FileType>& types);
/// The path always ends in a suffix of one of `types`. `baseName` is the suggestion, without a suffix.
QString askSavePath(QWidget* parent, const QString& title, const QString& baseName, const QList<FileType>& types);

/// Makes the next of those questions return `path` with no dialog, for tests.
void answerNextFileDialog(const QString& path);

/// Writes atomically. If that fails it tells the user why, and returns false.
bool writeExport(QWidget* parent, const QString& path, const QByteArray& bytes);

} // namespace oddscope::ui
