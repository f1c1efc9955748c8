#include "ui/shell/file_watch.h"

#include "ui/document/document.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace oddscope::ui {

QByteArray fingerprintOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                             : QByteArray();
}

FileWatch& FileWatch::of(Document& document) {
    auto* watch = document.findChild<FileWatch*>(QString(), Qt::FindDirectChildrenOnly);
    return *(watch ? watch : new FileWatch(document));
}

FileWatch::FileWatch(Document& document) : QObject(&document) {
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileWatch::check);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty()) { // it was removed, and may be back
            check();
        }
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Replaced)) {
            watch({}, {});
        }
    });
}

void FileWatch::watch(const QString& path, const QByteArray& fingerprint) {
    job_.cancel();
    for (const QString& watched : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(watched);
    }
    path_ = path;
    known_ = seen_ = fingerprint;
    if (!path.isEmpty()) {
        watcher_.addPath(QFileInfo(path).absolutePath());
        check();
    }
}

std::optional<QByteArray> FileWatch::knownFingerprint(const QString& path) const {
    return !path_.isEmpty() && QFileInfo(path) == QFileInfo(path_) ? std::optional(known_) : std::nullopt;
}

void FileWatch::check() {
    if (!QFileInfo::exists(path_)) {
        return;
    }
    // A file that is saved by replacing it drops out of the watcher.
    if (watcher_.files().isEmpty()) {
        watcher_.addPath(path_);
    }
    job_.start([path = path_](const Control&) { return fingerprintOf(path); },
               [this](const QByteArray& found) {
                   if (!found.isEmpty() && std::exchange(seen_, found) != found && found != known_) {
                       emit changedOnDisk(path_);
                   }
               });
}

} // namespace oddscope::ui
