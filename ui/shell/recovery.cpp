#include "ui/shell/recovery.h"

#include "core/formats/files.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/shell/preferences.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QUndoStack>
#include <QUuid>

#include <mutex>

namespace oddscope::ui {
namespace {

constexpr int delayMilliseconds = 1000;

/// A run's files share a stem: the project, a note on where it came from, and a lock that lasts as long as the run.
QString sibling(const QString& copy, const char* suffix) {
    const QFileInfo file(copy);
    return file.dir().filePath(file.completeBaseName() + suffix);
}

std::shared_ptr<QLockFile> lockFor(const QString& copy) {
    auto lock = std::make_shared<QLockFile>(sibling(copy, ".lock"));
    lock->setStaleLockTime(0); // stale only when its process has gone, however old it is
    return lock;
}

void removeCopy(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(sibling(copy, ".json"));
}

} // namespace

/// Shared with the thread that writes, which may still be at work when the window closes.
struct Recovery::Files {
    QString copy = QDir(recoveryFolder()).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".oddscope");
    std::shared_ptr<QLockFile> lock = lockFor(copy);
    QJsonObject note; ///< as last written
    std::mutex mutex;
    bool closed = false;
};

void LeftWork::discard() const {
    removeCopy(copy);
    lock->unlock();
}

Recovery::Recovery(Document& document, QObject* parent)
    : QObject(parent), document_(document), files_(std::make_shared<Files>()) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Recovery::write);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Recovery::schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Recovery::schedule);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Evidence) && !document_.undoStack().isClean()) {
            schedule();
        }
    });
    document.subject().table.follow(this, [this](const TableFile& /*file*/) { schedule(); });
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) {
        if (!std::exchange(warned_, true)) {
            emit failed(tr("No recovery copy can be kept, so save often. %1").arg(failure.text));
        }
    });
    if (!document.undoStack().isClean()) {
        write();
    }
}

Recovery::~Recovery() {
    const std::lock_guard guard(files_->mutex);
    files_->closed = true;
    removeCopy(files_->copy);
    files_->lock->unlock();
}

std::optional<LeftWork> Recovery::findLeftWork() {
    for (const QFileInfo& file : QDir(recoveryFolder()).entryInfoList({"*.oddscope"}, QDir::Files, QDir::Time)) {
        const QString copy = file.absoluteFilePath();
        if (auto lock = lockFor(copy); lock->tryLock(0)) {
            QFile noteFile(sibling(copy, ".json"));
            const QJsonDocument note =
                noteFile.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(noteFile.readAll()) : QJsonDocument();
            return LeftWork{copy, note["path"].toString(), note["title"].toString(), std::move(lock)};
        }
    }
    return std::nullopt;
}

void Recovery::adopt(const LeftWork& work) {
    adopted_ = work;
    write();
}

void Recovery::schedule() {
    // A running timer is left alone, so that steady editing cannot put the copy off for ever.
    if (document_.undoStack().isClean()) {
        timer_.start(0);
    } else if (!timer_.isActive()) {
        timer_.start(delayMilliseconds);
    }
}

void Recovery::write() {
    const ProjectPtr unsaved =
        document_.undoStack().isClean() ? nullptr : std::make_shared<const Project>(document_.projectToSave());
    const QJsonObject note{{"path", document_.path()}, {"title", document_.title()}};
    job_.stream(
        [files = files_, unsaved, note](const Control&, const Job::Post&) {
            const std::lock_guard guard(files->mutex);
            if (!unsaved || files->closed) {
                removeCopy(files->copy);
                files->note = {};
                return;
            }
            if (!files->lock->isLocked() && QDir().mkpath(QFileInfo(files->copy).path())) {
                files->lock->tryLock(0);
            }
            if (files->note != note) {
                // The old copy may be of another project, which must never be offered under this one's name.
                QFile::remove(files->copy);
                writeFileAtomically(toStd(sibling(files->copy, ".json")), QJsonDocument(note).toJson().toStdString());
                files->note = note;
            }
            saveProject(*unsaved, toStd(files->copy));
        },
        [this] {
            if (const auto work = std::exchange(adopted_, std::nullopt)) {
                work->discard();
            }
        });
}

} // namespace oddscope::ui
