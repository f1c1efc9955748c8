#pragma once

#include "ui/document/compilation.h"
#include "ui/document/navigation.h"
#include "ui/document/subject.h"

#include <QStringList>
#include <QUndoStack>

namespace oddscope::ui {

class Compiler;

/// The open project with its undo, and the way to all else that panels share. It always holds a project, though that
/// may be empty. References that it returns last until the next change: keep a ProjectPtr to hold on to anything.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    Subject& subject() { return subject_; }
    const Subject& subject() const { return subject_; }
    Pointing& pointing() { return pointing_; }
    const Pointing& pointing() const { return pointing_; }
    Navigation& navigation() { return navigation_; }
    Compiler& compiler() { return *compiler_; }

    /// A number that is another one after each of these changes. It is the key of what is Derived from them.
    int revision(Changes changes) const;

    // The project

    ProjectPtr project() const { return project_; }
    /// project() with the present instance and the table of cases, which are no edits and so are not part of it.
    Project projectToSave() const;
    const Network& network() const { return project_->network; }
    const Classifier& classifier() const { return project_->classifier; }
    /// What to call each variable, and each decision; there are no decisions without a valid classifier.
    const QStringList& displayNames() const { return displayNames_; }
    const QStringList& decisionNames() const { return decisionNames_; }
    /// Why inference cannot run on the network, in the user's language; empty when it can.
    const QString& networkProblem() const { return networkProblem_; }
    /// The same for the network and the classifier together.
    const QString& classifierProblem() const { return classifierProblem_; }

    /// The file that it came from or was saved to; may be empty.
    QString path() const { return path_; }
    void setPath(const QString& path);
    /// For captions, and as the start of exported files' names.
    QString title() const;
    /// Starts afresh with no question asked; panels go through navigation().
    void replace(Project project, const QString& path = {});

    // Editing

    /// Applies `mutate` to a copy of the project, as one undoable step, and ends any preview. Successive edits with
    /// the same id from newMergeId() are one step. If `mutate` throws an Error, nothing changes, the user is told,
    /// and the result is false.
    bool edit(const QString& text, const std::function<void(Project&)>& mutate, int mergeId = 0);
    static int newMergeId();
    QUndoStack& undoStack() { return undoStack_; }

    /// Tries out other table entries, and nothing else, away from the undo stack. `mutate` gets a copy of network().
    void setPreview(const std::function<void(Network&)>& mutate);
    void applyPreview(const QString& text);
    void clearPreview();
    bool previewing() const { return preview_ != nullptr; }
    /// project() with the preview in it. This is what is classified and compiled.
    ProjectPtr effective() const { return preview_ ? preview_ : project_; }

    // The diagram

    /// The last compilation as long as its variables, states, features and decisions are numbered as the project's
    /// are, so that the instance fits its diagram; otherwise null. Its numbers may be outOfDate().
    CompilationPtr compilation() const { return compiled_.fits ? compiled_.last : nullptr; }
    /// The last one whether it fits or not.
    CompilationPtr lastCompilation() const { return compiled_.last; }
    /// The one before the last edit or drag that was compiled. It need not fit.
    CompilationPtr previousCompilation() const { return compiled_.previous; }
    /// Whether there is a last compilation and it is not of effective().
    bool outOfDate() const { return compiled_.last && !compiled_.current; }
    bool compiling() const { return compiled_.activity != CompileActivity::Idle; }
    void compile();

signals:
    /// Once per action, after everything is consistent again.
    void changed(oddscope::ui::Changes changes);
    void pathChanged();
    void editRefused(const QString& reason);

private:
    class Step;
    friend class Pointing;
    friend class Subject;

    /// Makes `next` the project, for an edit, an undo or a redo. It is published once the undo stack has moved.
    void install(ProjectPtr next);
    /// Brings everything that depends on `changes` up to date, and then tells the panels.
    void publish(Changes changes);
    void describeProject();
    /// Takes over the compiler's standing, and says how it differs from the last.
    Changes followCompiler();

    ProjectPtr project_ = std::make_shared<const Project>();
    ProjectPtr preview_;
    QString path_;
    TableFile lastTable_; ///< tells another table from the same one, read again
    QUndoStack undoStack_;
    int gesture_ = 0; ///< the same throughout one drag or one preview
    Changes unpublished_;
    int publications_ = 0;
    std::array<int, changeCount> lastPublished_{}; ///< by the bit of a Change

    QStringList displayNames_;
    QStringList decisionNames_;
    QString networkProblem_;
    QString classifierProblem_;

    std::unique_ptr<Compiler> compiler_;
    CompileStanding compiled_;
    Subject subject_{*this};
    Pointing pointing_{*this};
    Navigation navigation_;
};

} // namespace oddscope::ui
