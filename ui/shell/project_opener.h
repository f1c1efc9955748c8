#pragma once

#include "ui/jobs/job.h"

class QWidget;

namespace oddscope {
struct Project;
struct ReadOptions;
} // namespace oddscope

namespace oddscope::ui {

class Banner;
class Document;
class ProjectSaver;

/// Puts another project into the document, once `saver` has seen to unsaved work. Files are read off the GUI thread.
class ProjectOpener : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    /// Warnings go to `banner`.
    ProjectOpener(Document& document, ProjectSaver& saver, Banner& banner, QWidget* window);

    void createNew();
    void askAndOpen();
    /// A table of cases leads to the dialog that learns from it.
    void open(const QString& path, const Then& then = {});
    void replace(const Project& project, const Then& then = {});
    /// Opens `copy` as the unsaved state of `original`.
    void recover(const QString& copy, const QString& original, const Then& then);

signals:
    void opened();
    /// The file that was opened had no classifier and got the first suggestion, which does without these features.
    void classifierSuggested(const std::vector<int>& leftOut);
    void failed(const QString& text);

private:
    void load(const QString& path, const QString& shownPath, const ReadOptions& options, const Then& then);
    void offerOtherUaiOrder(const QString& path, const ReadOptions& used);
    void offerOtherEncoding(const QString& path, const ReadOptions& used);

    Document& document_;
    ProjectSaver& saver_;
    Banner& banner_;
    QWidget* window_;
    Job reading_;
};

} // namespace oddscope::ui
