#include "ui/document/document.h"

#include "core/base/error.h"
#include "core/network/names.h"
#include "ui/common/sentences.h"
#include "ui/common/text.h"
#include "ui/document/compiler.h"
#include "ui/document/differences.h"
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
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, ProjectPtr edited, int mergeId)
        : QUndoCommand(text), document_(document), forward_(*document.project_, *edited),
          back_(*edited, *document.project_), edited_(std::move(edited)), mergeId_(mergeId) {}

    void undo() override { replay(back_); }
    void redo() override {
        if (edited_) {
            document_.gesture_ = mergeId_ == 0 ? newMergeId() : mergeId_;
            document_.install(std::exchange(edited_, nullptr));
        } else {
            replay(forward_);
        }
    }
    int id() const override { return mergeId_ == 0 ? -1 : mergeId_; }
    bool mergeWith(const QUndoCommand* other) override {
        const Project& after = *document_.project_;
        const Project before = back_.appliedTo(static_cast<const Step*>(other)->back_.appliedTo(after));
        forward_ = {before, after};
        back_ = {after, before};
        setObsolete(before == after);
        return true;
    }

private:
    void replay(const ProjectDelta& delta) {
        document_.gesture_ = newMergeId();
        document_.install(std::make_shared<const Project>(delta.appliedTo(*document_.project_)));
    }

    Document& document_;
    ProjectDelta forward_;
    ProjectDelta back_;
    ProjectPtr edited_; ///< until the first redo, which is the edit itself
    int mergeId_;
};

Document::Document(QObject* parent) : QObject(parent), compiler_(std::make_unique<Compiler>()) {
    undoStack_.setUndoLimit(undoLimit);
    // Not from within a step: a listener may edit in turn, and a delta fits only at its own place on the stack.
    connect(&undoStack_, &QUndoStack::indexChanged, this, [this] { publish(std::exchange(unpublished_, {})); });
    connect(compiler_.get(), &Compiler::moved, this, [this](const ExampleOffer& example) {
        const Changes changes = followCompiler();
        publish(changes | subject_.offerExample(example.partial, example.whole));
    });
    connect(compiler_.get(), &Compiler::orderFound, this, [this](const std::vector<int>& variables) {
        if (variables.empty()) {
            navigation_.announce(tr("Moving one feature at a time finds no smaller diagram."));
        } else {
            edit(tr("Minimise the Diagram"), [&](Project& edited) { edited.featureOrder = variables; });
        }
    });
    // Choosing a table, or how to read it, is no step to undo, but it is work that closing must ask about.
    subject_.table.follow(this, [this](const TableFile& file) {
        if (std::exchange(lastTable_, file) != file) {
            undoStack_.resetClean();
        }
    });
    describeProject();
}

Document::~Document() {
    // The stack would announce that it is being cleared, to listeners that then ask a half-destroyed document.
    undoStack_.blockSignals(true);
}

int Document::revision(Changes changes) const {
    int latest = 0;
    for (int bit = 0; bit < changeCount; ++bit) {
        latest = changes.testFlag(static_cast<Change>(1 << bit)) ? std::max(latest, lastPublished_[bit]) : latest;
    }
    return latest;
}

void Document::install(ProjectPtr next) {
    const ProjectPtr before = std::exchange(project_, std::move(next));
    Changes changes = differences(*before, *project_);
    if (std::exchange(preview_, nullptr)) {
        changes |= Change::Preview;
    }
    if (changes.testFlag(Change::Structure)) {
        changes |= pointing_.followStructure(before->network);
    }
    unpublished_ |= changes | subject_.followEdit(*before, changes);
}

Changes Document::followCompiler() {
    const CompileStanding before = std::exchange(compiled_, compiler_->standing());
    Changes changes;
    changes.setFlag(Change::Compilation, before.last != compiled_.last || before.fits != compiled_.fits);
    changes.setFlag(Change::CompileState, before != compiled_);
    return changes;
}

void Document::publish(Changes changes) {
    if (changes.testAnyFlags(Change::Structure | Change::Tables | Change::Classifier)) {
        describeProject();
    }
    if (changes.testAnyFlags(modelChanges | Change::Saved)) {
        compiler_->aimAt({effective(), classifierProblem_.isEmpty(), gesture_, subject_.exampleToComplete()});
        changes |= followCompiler();
    }
    changes |= pointing_.dropWhatEndsWith(changes);
    ++publications_;
    for (int bit = 0; bit < changeCount; ++bit) {
        lastPublished_[bit] = changes.testFlag(static_cast<Change>(1 << bit)) ? publications_ : lastPublished_[bit];
    }
    if (changes.testAnyFlags(modelChanges | Change::Evidence)) {
        changes |= subject_.classify();
    }
    if (changes) {
        emit changed(changes);
    }
}

void Document::describeProject() {
    displayNames_ = toQt(oddscope::displayNames(network()));
    networkProblem_ = network().size() == 0 ? tr("The network is empty.") : problemOf([&] { validate(network()); });
    if (classifier().classes.empty()) {
        classifierProblem_ = tr("Choose a class variable and its features.");
    } else if (jointStateCount(network(), classifier().classes) > mostDecisions) {
        classifierProblem_ = tr("The class variables have too many joint states. Choose fewer.");
    } else {
        classifierProblem_ = problemOf([&] { validate(network(), classifier()); });
    }
    decisionNames_ = classifierProblem_.isEmpty() ? decisionLabels(network(), classifier()) : QStringList();
    if (!networkProblem_.isEmpty()) {
        classifierProblem_ = networkProblem_;
    }
}

Project Document::projectToSave() const {
    Project saved = *project_;
    saved.inHand = subject_.toSave();
    return saved;
}

void Document::setPath(const QString& path) {
    path_ = path;
    emit pathChanged();
}

QString Document::title() const {
    if (!path_.isEmpty()) {
        QString name = QFileInfo(path_).fileName();
        if (name.endsWith(".gz")) {
            name.chop(3);
        }
        return QFileInfo(name).completeBaseName();
    }
    return network().name.empty() ? tr("Untitled") : toQt(network().name);
}

void Document::replace(Project project, const QString& path) {
    compiler_->reset();
    followCompiler();
    const WorkInHand inHand = std::exchange(project.inHand, {});
    project_ = std::make_shared<const Project>(std::move(project));
    preview_.reset();
    path_ = path;
    subject_.restore(inHand);
    lastTable_ = {};
    undoStack_.clear();
    undoStack_.setClean(); // clear() leaves an empty stack as it is, even one that is marked as unsaved
    publish(everyChange & ~Changes(Change::Theme));
    emit pathChanged();
    if (!inHand.casesFile.empty()) {
        subject_.table.set({toQt(inHand.casesFile), toQt(inHand.casesEncoding), toQt(inHand.casesSheet),
                            toQt(inHand.casesDecimalMark), inHand.casesHeaderRows, inHand.casesMissing});
        undoStack_.setClean(); // that table came with the project
    }
}

bool Document::edit(const QString& text, const std::function<void(Project&)>& mutate, int mergeId) {
    auto edited = std::make_shared<Project>(*project_);
    if (const QString problem = problemOf([&] { mutate(*edited); }); !problem.isEmpty()) {
        emit editRefused(problem);
        return false;
    }
    if (*edited == *project_) {
        clearPreview();
        return true;
    }
    undoStack_.push(new Step(*this, plainMenuText(text), std::move(edited), mergeId));
    return true;
}

int Document::newMergeId() {
    static int last = 0;
    return ++last;
}

void Document::setPreview(const std::function<void(Network&)>& mutate) {
    auto tried = std::make_shared<Project>(*project_);
    mutate(tried->network);
    if (!std::exchange(preview_, std::move(tried))) {
        gesture_ = newMergeId();
    }
    publish(Change::Preview);
}

void Document::applyPreview(const QString& text) {
    if (const ProjectPtr tried = preview_) {
        edit(text, [&](Project& edited) { edited = *tried; });
    }
}

void Document::clearPreview() {
    if (std::exchange(preview_, nullptr)) {
        gesture_ = newMergeId();
        publish(Change::Preview);
    }
}

void Document::compile() {
    if (!commitTyping(*this)) {
        return;
    }
    if (classifierProblem_.isEmpty()) {
        compiler_->compile(subject_.exampleToComplete());
    } else {
        emit compiler_->failed({classifierProblem_});
    }
}

} // namespace oddscope::ui
