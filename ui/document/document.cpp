#include "ui/document/document.h"

#include "core/base/error.h"
#include "core/network/names.h"
#include "ui/common/text.h"
#include "ui/document/differences.h"
#include "ui/document/document_state.h"
#include "ui/document/project_delta.h"
#include "ui/document/typing.h"

#include <QFileInfo>

namespace oddscope::ui {
namespace {

constexpr int undoLimit = 500;
/// A classifier with more decisions than this is far past compiling, and naming them would stall the window.
constexpr int mostDecisions = 1 << 16;

QString problemOf(const std::function<void()>& check) {
    try {
        check();
        return {};
    } catch (const Error& error) {
        return translated(error);
    }
}

} // namespace

/// An edit is the difference between the projects around it, so no kind of edit needs its own way back.
class Document::State::Step : public QUndoCommand {
public:
    Step(State& state, const QString& text, ProjectPtr edited, int mergeId)
        : QUndoCommand(text), state_(state), forward_(*state.project, *edited), back_(*edited, *state.project),
          edited_(std::move(edited)), mergeId_(mergeId) {}

    void undo() override { replay(back_); }
    void redo() override {
        if (edited_) {
            state_.gesture = mergeId_ == 0 ? newMergeId() : mergeId_;
            state_.install(std::exchange(edited_, nullptr));
        } else {
            replay(forward_);
        }
    }
    int id() const override { return mergeId_ == 0 ? -1 : mergeId_; }
    bool mergeWith(const QUndoCommand* other) override {
        const Project& after = *state_.project;
        const Project before = back_.appliedTo(static_cast<const Step*>(other)->back_.appliedTo(after));
        forward_ = {before, after};
        back_ = {after, before};
        setObsolete(before == after);
        return true;
    }

private:
    void replay(const ProjectDelta& delta) {
        state_.gesture = newMergeId();
        state_.install(std::make_shared<const Project>(delta.appliedTo(*state_.project)));
    }

    State& state_;
    ProjectDelta forward_;
    ProjectDelta back_;
    ProjectPtr edited_; ///< until the first redo, which is the edit itself
    int mergeId_;
};

Document::State::State(Document& document) : owner(document) {
    undoStack.setUndoLimit(undoLimit);
    // Not from within a step: a listener may edit in turn, and a delta fits only at its own place on the stack.
    connect(&undoStack, &QUndoStack::indexChanged, &owner, [this] { publish(std::exchange(unpublished, {})); });
    connect(&compiler, &Compiler::changed, &owner, [this](Changes changes) { publish(changes); });
    connect(&compiler, &Compiler::completed, &owner, [this](const Instance& partial, const Instance& whole) {
        publish(Change::Compilation | Change::CompileState | offerExample(partial, whole));
    });
    connect(&compiler, &Compiler::orderFound, &owner, [this](const std::vector<int>& variables) {
        if (variables.empty()) {
            owner.announce(tr("Moving one feature at a time finds no smaller diagram."));
        } else {
            owner.edit(tr("Minimise the Diagram"), [&](Project& edited) { edited.featureOrder = variables; });
        }
    });
    connect(&classifyJob, &Job::failed, &owner, [this](const JobFailure& failure) {
        classification.reset();
        classificationFailure = failure.text;
        publish(Change::Classification);
    });
}

void Document::State::install(ProjectPtr next) {
    const ProjectPtr before = std::exchange(project, std::move(next));
    Changes changes = differences(*before, *project);
    if (std::exchange(preview, nullptr)) {
        changes |= Change::Preview;
    }
    if (changes.testFlag(Change::Structure)) {
        changes |= followStructure(before->network);
    }
    if (before->classifier.features != project->classifier.features) {
        changes |= Change::Evidence | trimExample();
    }
    if (changes.testAnyFlags(modelChanges) && !sameNumbering(*before, *project)) {
        classification.reset();
        changes |= Change::Classification;
    }
    unpublished |= changes;
}

void Document::State::publish(Changes changes) {
    if (changes.testAnyFlags(Change::Structure | Change::Tables | Change::Classifier)) {
        describeProject();
    }
    if (changes.testAnyFlags(modelChanges | Change::Saved)) {
        changes |= compiler.follow(owner.effective(), classifierProblem.isEmpty(), gesture, exampleToComplete());
    }
    if (changes.testAnyFlags(modelChanges | Change::Evidence)) {
        changes |= startClassifying();
    }
    if (changes.testAnyFlags(Change::Evidence | Change::Compilation) && std::exchange(highlight, {}) != Highlight{}) {
        changes |= Change::Highlight;
    }
    if (changes.testFlag(Change::Compilation) && std::exchange(selection.node, std::nullopt)) {
        changes |= Change::Selection;
    }
    if (changes) {
        emit owner.changed(changes);
    }
}

void Document::State::describeProject() {
    const Network& network = project->network;
    const Classifier& classifier = project->classifier;
    displayNames = toQt(oddscope::displayNames(network));
    networkProblem = network.size() == 0 ? tr("The network is empty.") : problemOf([&] { validate(network); });
    if (classifier.classes.empty()) {
        classifierProblem = tr("Choose a class variable and its features.");
    } else if (jointStateCount(network, classifier.classes) > mostDecisions) {
        classifierProblem = tr("The class variables have too many joint states. Choose fewer.");
    } else {
        classifierProblem = problemOf([&] { validate(network, classifier); });
    }
    decisionNames = classifierProblem.isEmpty() ? toQt(oddscope::decisionNames(network, classifier)) : QStringList();
    if (!networkProblem.isEmpty()) {
        classifierProblem = networkProblem;
    }
}

Document::Document(QObject* parent) : QObject(parent), state_(std::make_unique<State>(*this)) {
    state_->describeProject();
}

Document::~Document() {
    // The stack would announce that it is being cleared, to listeners that then ask a half-destroyed document.
    state_->undoStack.blockSignals(true);
}

ProjectPtr Document::project() const {
    return state_->project;
}

Project Document::projectToSave() const {
    Project saved = *state_->project;
    saved.inHand = {observedIn(findings()), exampleStates(), toStd(state_->viewOptions.value(casesTableOption))};
    return saved;
}

const Network& Document::network() const {
    return state_->project->network;
}

const Classifier& Document::classifier() const {
    return state_->project->classifier;
}

const QStringList& Document::displayNames() const {
    return state_->displayNames;
}

const QStringList& Document::decisionNames() const {
    return state_->decisionNames;
}

const QString& Document::networkProblem() const {
    return state_->networkProblem;
}

const QString& Document::classifierProblem() const {
    return state_->classifierProblem;
}

QString Document::path() const {
    return state_->path;
}

void Document::setPath(const QString& path) {
    state_->path = path;
    emit pathChanged();
}

QString Document::title() const {
    if (!state_->path.isEmpty()) {
        QString name = QFileInfo(state_->path).fileName();
        if (name.endsWith(".gz")) {
            name.chop(3);
        }
        return QFileInfo(name).completeBaseName();
    }
    return network().name.empty() ? tr("Untitled") : toQt(network().name);
}

void Document::replace(Project project, const QString& path) {
    State& state = *state_;
    state.compiler.reset();
    const WorkInHand inHand = std::exchange(project.inHand, {});
    state.project = std::make_shared<const Project>(std::move(project));
    state.preview.reset();
    state.path = path;
    state.history = {network(), inHand};
    state.trimExample();
    state.viewOptions.remove(casesTableOption);
    state.classification.reset();
    state.target.clear();
    state.selection = {};
    state.overlays = {};
    state.undoStack.clear();
    state.undoStack.setClean(); // clear() leaves an empty stack as it is, even one that is marked as unsaved
    state.publish(everyChange & ~Changes(Change::Theme));
    emit pathChanged();
    if (!inHand.casesFile.empty()) {
        setViewOption(casesTableOption, toQt(inHand.casesFile));
    }
}

bool Document::edit(const QString& text, const std::function<void(Project&)>& mutate, int mergeId) {
    auto edited = std::make_shared<Project>(*state_->project);
    if (const QString problem = problemOf([&] { mutate(*edited); }); !problem.isEmpty()) {
        emit editRefused(problem);
        return false;
    }
    if (*edited == *state_->project) {
        clearPreview();
        return true;
    }
    state_->undoStack.push(new State::Step(*state_, plainMenuText(text), std::move(edited), mergeId));
    return true;
}

int Document::newMergeId() {
    static int last = 0;
    return ++last;
}

QUndoStack& Document::undoStack() {
    return state_->undoStack;
}

void Document::setPreview(const std::function<void(Network&)>& mutate) {
    auto tried = std::make_shared<Project>(*state_->project);
    mutate(tried->network);
    if (!std::exchange(state_->preview, std::move(tried))) {
        state_->gesture = newMergeId();
    }
    state_->publish(Change::Preview);
}

void Document::applyPreview(const QString& text) {
    if (const ProjectPtr tried = state_->preview) {
        edit(text, [&](Project& edited) { edited = *tried; });
    }
}

void Document::clearPreview() {
    if (std::exchange(state_->preview, nullptr)) {
        state_->gesture = newMergeId();
        state_->publish(Change::Preview);
    }
}

bool Document::previewing() const {
    return state_->preview != nullptr;
}

ProjectPtr Document::effective() const {
    return state_->preview ? state_->preview : state_->project;
}

CompilationPtr Document::compilation() const {
    return state_->compiler.fits() ? lastCompilation() : nullptr;
}

CompilationPtr Document::lastCompilation() const {
    return state_->compiler.last();
}

CompilationPtr Document::previousCompilation() const {
    return state_->compiler.previous();
}

bool Document::outOfDate() const {
    return state_->compiler.outOfDate();
}

bool Document::compiling() const {
    return state_->compiler.activity() != Compiler::Activity::Idle;
}

void Document::compile() {
    if (!commitTyping(*this)) {
        return;
    }
    if (classifierProblem().isEmpty()) {
        state_->compiler.compile(state_->exampleToComplete());
    } else {
        emit state_->compiler.failed({classifierProblem()});
    }
}

Compiler& Document::compiler() {
    return state_->compiler;
}

} // namespace oddscope::ui
