#pragma once

#include "core/inference/inference.h"
#include "ui/document/change.h"
#include "ui/document/compilation.h"
#include "ui/document/marks.h"

#include <QObject>
#include <QStringList>

#include <functional>

class QUndoStack;

namespace oddscope::ui {

class Compiler;

/// The view option that holds the path of the open table of cases. It is saved with the project.
inline constexpr const char* casesTableOption = "cases.table";

/// The open project and everything that panels share about it. It always holds a project, though that may be empty.
/// References that it returns last until the next change: keep a ProjectPtr to hold on to anything.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    // The project

    ProjectPtr project() const;
    /// project() with the present instance and the table of cases, which are no edits and so are not part of it.
    Project projectToSave() const;
    const Network& network() const;
    const Classifier& classifier() const;
    /// What to call each variable, and each decision; there are no decisions without a valid classifier.
    const QStringList& displayNames() const;
    const QStringList& decisionNames() const;
    /// Why inference cannot run on the network, in the user's language; empty when it can.
    const QString& networkProblem() const;
    /// The same for the network and the classifier together.
    const QString& classifierProblem() const;

    /// The file that it came from or was saved to; may be empty.
    QString path() const;
    void setPath(const QString& path);
    /// For captions, and as the start of exported files' names.
    QString title() const;
    /// Starts afresh with no question asked; panels use requestReplace() or requestOpen().
    void replace(Project project, const QString& path = {});

    // Editing

    /// Applies `mutate` to a copy of the project, as one undoable step, and ends any preview. Successive edits with
    /// the same id from newMergeId() are one step. If `mutate` throws an Error, nothing changes, the user is told,
    /// and the result is false.
    bool edit(const QString& text, const std::function<void(Project&)>& mutate, int mergeId = 0);
    static int newMergeId();
    QUndoStack& undoStack();

    /// Tries out other table entries, and nothing else, away from the undo stack. `mutate` gets a copy of network().
    void setPreview(const std::function<void(Network&)>& mutate);
    void applyPreview(const QString& text);
    void clearPreview();
    bool previewing() const;
    /// project() with the preview in it. This is what is classified and compiled.
    ProjectPtr effective() const;

    // The instance

    /// A state or `unobserved` for every variable. It follows variables and states through edits.
    const Evidence& evidence() const;
    /// These setters are for the user's own acts: what they set are findings, and Back takes it back.
    void setEvidence(Evidence evidence);
    void observe(int variable, int state);
    /// The features' part of the evidence. Setting it leaves the rest as it is.
    Instance instance() const;
    void setInstance(const Instance& instance);
    bool instanceIsWhole() const;
    void clearEvidence();

    /// evidence() is the user's findings and the states of an example, which a compile offers only while there is no
    /// finding at all.
    const Evidence& findings() const;
    std::vector<Observation> exampleStates() const;
    /// The findings on variables that are not features. The classifier does not see them; inference does.
    std::vector<Observation> otherFindings() const;
    void clearOtherFindings();

    /// Back through the earlier instances for a negative number, and forward again for a positive one.
    bool canMoveInHistory(int steps) const;
    void moveInHistory(int steps);

    /// Of instance(), under effective(). While classifying() it is the answer from just before. There is none when
    /// classificationProblem() says why not, or before the first answer.
    const std::optional<Classification>& classification() const;
    bool classifying() const;
    QString classificationProblem() const;

    /// The joint state whose posterior the sensitivity views study; empty leaves the choice to them. It follows
    /// variables and states through edits.
    const std::vector<Observation>& target() const;
    void setTarget(std::vector<Observation> target);

    // The diagram

    /// The last compilation as long as its variables, states, features and decisions are numbered as the project's
    /// are, so that instance() fits its diagram; otherwise null. Its numbers may be outOfDate().
    CompilationPtr compilation() const;
    /// The last one whether it fits or not.
    CompilationPtr lastCompilation() const;
    /// The one before the last edit or drag that was compiled. It need not fit.
    CompilationPtr previousCompilation() const;
    /// Whether there is a last compilation and it is not of effective().
    bool outOfDate() const;
    bool compiling() const;
    void compile();
    Compiler& compiler();

    // What is pointed at

    const Selection& selection() const;
    void setSelection(Selection selection);
    /// Keeps the selected entry only if its variable is among them.
    void selectVariables(std::vector<int> variables);
    /// Selects the entry's variable too.
    void selectEntry(const TableEntry& entry);
    void selectNode(std::optional<Node> node);

    const Highlight& highlight() const;
    void setHighlight(Highlight highlight);

    const Overlay& overlay(OverlayKind kind) const;
    void setOverlay(OverlayKind kind, Overlay overlay);

    // Requests to the window

    /// Brings up a workspace ("model", "explain", "verify", "sensitivity", "cases") or any widget by its objectName.
    void requestShow(const QString& name);
    /// Opens a file or resource once the user has agreed to leave this project, and then calls `opened`.
    void requestOpen(const QString& path, const std::function<void()>& opened = {});
    /// The same for a project that has no file yet.
    void requestReplace(const Project& project, const std::function<void()>& opened = {});
    /// A passing line in the status bar.
    void announce(const QString& text);

    /// How a lesson sets a view, such as "space.case" to "prior", without knowing the panel.
    void setViewOption(const QString& name, const QString& value);
    /// Calls `handler` whenever the option is set while `context` lives, and at once if it has been set already.
    void onViewOption(const QString& name, QObject* context, const std::function<void(const QString&)>& handler);

signals:
    /// Once per action, after everything is consistent again.
    void changed(oddscope::ui::Changes changes);
    void pathChanged();
    void editRefused(const QString& reason);

    void showRequested(const QString& name);
    void openRequested(const QString& path, const std::function<void()>& opened);
    void replaceRequested(const oddscope::Project& project, const std::function<void()>& opened);
    void announced(const QString& text);
    void viewOptionSet(const QString& name, const QString& value);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace oddscope::ui
