#include "ui/common/file_dialogs.h"

#include "core/formats/files.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

#include <algorithm>
#include <optional>

namespace oddscope::ui {
namespace {

class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::FileDialogs)
};

constexpr const char* folderKey = "files/folder";

std::optional<QString>& preparedAnswer() {
    static std::optional<QString> answer;
    return answer;
}

QStringList filtersOf(const QList<FileType>& types) {
    QStringList filters;
    for (const FileType& type : types) {
        filters.append(QStringLiteral("%1 (*.%2)").arg(type.description, type.suffixes.join(" *.")));
    }
    return filters;
}

QDir lastFolder() {
    return {QSettings().value(folderKey, QDir::currentPath()).toString()};
}

QString rememberFolder(const QString& path) {
    if (!path.isEmpty()) {
        QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    }
    return path;
}

bool mayReplace(QWidget* parent, const QString& title, const QString& path) {
    QMessageBox box(QMessageBox::Question, title, {}, QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(FileDialogs::tr("%1 exists already. Replace it?").arg(QFileInfo(path).fileName()));
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

QString askOpenPath(QWidget* parent, const QString& title, const QList<FileType>& types) {
    if (preparedAnswer()) {
        return *std::exchange(preparedAnswer(), std::nullopt);
    }
    const QStringList filters = filtersOf(types) << FileDialogs::tr("All files (*)");
    return rememberFolder(QFileDialog::getOpenFileName(parent, title, lastFolder().path(), filters.join(";;")));
}

QString askSavePath(QWidget* parent, const QString& title, const QString& baseName, const QList<FileType>& types) {
    const QStringList filters = filtersOf(types);
    QString filter = filters.first();
    QString path;
    if (preparedAnswer()) {
        path = *std::exchange(preparedAnswer(), std::nullopt);
    } else {
        static const QRegularExpression unfitForNames(R"([\\/:*?"<>|\x00-\x1f])");
        const QString name = QString(baseName).replace(unfitForNames, "-") + '.' + types.first().suffixes.first();
        path = rememberFolder(
            QFileDialog::getSaveFileName(parent, title, lastFolder().filePath(name), filters.join(";;"), &filter));
    }
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (path.isEmpty() ||
        std::ranges::any_of(types, [&](const FileType& type) { return type.suffixes.contains(suffix); })) {
        return path;
    }
    path += '.' + types[std::max<qsizetype>(filters.indexOf(filter), 0)].suffixes.first();
    // The dialog has asked only about the name as it was typed.
    return !QFileInfo::exists(path) || mayReplace(parent, title, path) ? path : QString();
}

void answerNextFileDialog(const QString& path) {
    preparedAnswer() = path;
}

bool writeExport(QWidget* parent, const QString& path, const QByteArray& bytes) {
    try {
        writeFileAtomically(toStd(path), {bytes.constData(), static_cast<std::size_t>(bytes.size())});
        return true;
    } catch (const Error& error) {
        showError(parent, FileDialogs::tr("Cannot Export"), translated(error));
        return false;
    }
}

} // namespace oddscope::ui
