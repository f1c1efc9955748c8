#pragma once

#include "ui/jobs/job.h"

#include <QTimer>

#include <optional>

class QLockFile;

namespace oddscope::ui {

class Document;

/// Unsaved work that a run left behind when it ended without closing.
struct LeftWork {
    QString copy;     ///< a project file
    QString original; ///< the file that was being edited; may be empty
    QString title;
    std::shared_ptr<QLockFile> lock; ///< keeps other runs from offering the same work

    void discard() const;
};

/// Keeps a copy of the project while it has unsaved changes. The copy goes when they are saved or discarded.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document, QObject* parent = nullptr);
    ~Recovery() override;

    /// The newest of what no running Oddscope owns.
    static std::optional<LeftWork> findLeftWork();
    /// Discards `work` as soon as this run has a copy of its own.
    void adopt(const LeftWork& work);

signals:
    void failed(const QString& text);

private:
    struct Files;

    void schedule();
    void write();

    Document& document_;
    std::shared_ptr<Files> files_;
    std::optional<LeftWork> adopted_;
    QTimer timer_;
    Job job_;
    bool warned_ = false;
};

} // namespace oddscope::ui
