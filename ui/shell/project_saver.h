#pragma once

#include "ui/jobs/job.h"

class QWidget;

namespace oddscope::ui {

class Banner;
class Document;
class FileWatch;

/// Writes the document's project, off the GUI thread. It asks before unsaved work is dropped, and before a file that
/// something else has changed is overwritten.
class ProjectSaver : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    /// Warnings go to `banner`.
    ProjectSaver(Document& document, Banner& banner, QWidget* window);

    /// Each calls `then` only once the project is safely in its file.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    void exportNetwork();

    /// Whether there are changes, or files that are still being written.
    bool hasUnsavedWork() const;
    /// Calls `then` if nothing is unsaved, or once the user has saved or agreed to discard it.
    void confirmDiscard(const Then& then);

private:
    void offerReload(const QString& path);
    static QString changedOnDiskText(const QString& path);
    void askToOverwrite(const QString& path, const Then& overwrite, const Then& saveElsewhere);
    /// Asks first if something else has changed the open file, unless the user has agreed to `overwrite` it.
    void write(const QString& path, bool becomesOwnFile, const Then& then, bool overwrite = false);
    void startNextWrite();
    bool isWriting() const;

    Document& document_;
    Banner& banner_;
    QWidget* window_;
    FileWatch& watch_;
    Job writing_;
    QList<Then> waitingWrites_;
    Then afterWrites_; ///< such as closing the window, which a failed write calls off
};

} // namespace oddscope::ui
