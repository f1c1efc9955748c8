#pragma once

#include "ui/jobs/job.h"

#include <QFileSystemWatcher>

#include <optional>

namespace oddscope::ui {

class Document;

/// A hash of the file's contents; empty if there is no such file. It reads the whole file, so it is for a job.
QByteArray fingerprintOf(const QString& path);

/// Knows the open file as it was last read or written here, and notices when something else changes it.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// It belongs to the document, and so outlasts a window that is built anew.
    static FileWatch& of(Document& document);

    /// An empty path watches nothing.
    void watch(const QString& path, const QByteArray& fingerprint);
    /// What the file held; nothing unless it is the watched one.
    std::optional<QByteArray> knownFingerprint(const QString& path) const;

signals:
    /// Once for each new content.
    void changedOnDisk(const QString& path);

private:
    explicit FileWatch(Document& document);
    void check();

    QFileSystemWatcher watcher_;
    Job job_;
    QString path_;
    QByteArray known_;
    QByteArray seen_;
};

} // namespace oddscope::ui
