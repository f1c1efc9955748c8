#pragma once

#include "ui/document/compiler.h"
#include "ui/document/document.h"
#include "ui/document/instance_history.h"

#include <QHash>
#include <QUndoStack>

#include <array>

namespace oddscope::ui {

/// The inside of a Document, which only its own source files see.
struct Document::State {
    class Step;

    explicit State(Document& document);

    /// Makes `next` the project, for an edit, an undo or a redo. It is published once the undo stack has moved.
    void install(ProjectPtr next);
    /// Brings everything that depends on `changes` up to date, and then tells the panels.
    void publish(Changes changes);

    void describeProject();
    /// Makes evidence and selection follow a change of structure, and says what that changed.
    Changes followStructure(const Network& before);
    /// What a compile is to complete into an example; empty when none may be offered.
    Instance exampleToComplete() const;
    Changes offerExample(const Instance& partial, const Instance& whole);
    /// Keeps the example to the features, so that it never counts as other evidence.
    Changes trimExample();
    void visit(Evidence findings, Evidence example);
    Changes startClassifying();

    Document& owner;
    ProjectPtr project = std::make_shared<const Project>();
    ProjectPtr preview;
    QString path;
    QUndoStack undoStack;
    int gesture = 0; ///< the same throughout one drag or one preview
    Changes unpublished;

    QStringList displayNames;
    QStringList decisionNames;
    QString networkProblem;
    QString classifierProblem;

    InstanceHistory history;
    std::vector<Observation> target;
    std::optional<Classification> classification;
    QString classificationFailure;
    Job classifyJob;

    Compiler compiler;
    Selection selection;
    Highlight highlight;
    std::array<Overlay, 2> overlays;
    QHash<QString, QString> viewOptions;
};

} // namespace oddscope::ui
