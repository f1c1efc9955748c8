#pragma once

#include "ui/jobs/job.h"

class QWidget;

namespace oddscope {
struct Project;
struct ReadOptions;
struct Warning;
} // namespace oddscope

namespace oddscope::ui {

class Banner;
class Document;
class FileWatch;

/// Opens and saves the document's project, off the GUI thread, and never drops unsaved work without asking.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    /// Errors and warnings go to `banner`.
    ProjectFiles(Document& document, Banner& banner, QWidget* window);

    void createNew();
    void askAndOpen();
    /// A table of cases leads to the dialog that learns from it.
    void open(const QString& path, const Then& then = {});
    void replace(const Project& project, const Then& then = {});
    /// Opens `copy` as the unsaved state of `original`.
    void recover(const QString& copy, const QString& original, const Then& then);

    /// Each calls `then` only once the project is safely in its file.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    void exportNetwork();

    /// Whether there are changes, or files that are still being written.
    bool hasUnsavedWork() const;
    /// Calls `then` if nothing is unsaved, or once the user has saved or agreed to discard it.
    void confirmDiscard(const Then& then);

signals:
    void opened();
    /// The file that was opened had no classifier and got the first suggestion, which does without these features.
    void classifierSuggested(const std::vector<int>& leftOut);
    void failed(const QString& text);

private:
    void load(const QString& path, const QString& shownPath, const ReadOptions& options, const Then& then);
    void offerOtherUaiOrder(const QString& path, const ReadOptions& used);
    void offerOtherEncoding(const QString& path, const ReadOptions& used);
    void offerReload(const QString& path);
    static QString changedOnDiskText(const QString& path);
    void askToOverwrite(const QString& path, const Then& overwrite, const Then& saveElsewhere);
    /// Asks first if something else has changed the open file, unless the user has agreed to `overwrite` it.
    void write(const QString& path, bool becomesOwnFile, const Then& then, bool overwrite = false);
    void startNextWrite();
    bool isWriting() const;
    void showWarnings(const QString& summary, const std::vector<Warning>& warnings);

    Document& document_;
    Banner& banner_;
    QWidget* window_;
    FileWatch& watch_;
    Job reading_;
    Job writing_;
    QList<Then> waitingWrites_;
    Then afterWrites_;      ///< such as closing the window, which a failed write calls off
    int projectNumber_ = 0; ///< tells whether a save that ends is still of the open project
};

} // namespace oddscope::ui
