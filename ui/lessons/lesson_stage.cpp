#include "ui/lessons/lesson_stage.h"

#include "core/sensitivity/entry.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"

#include <QPointer>
#include <QUndoStack>

namespace oddscope::ui {

LessonStage::LessonStage(Document& document) : document_(document) {
    // A compile offers an example, where the scene may have left everything unobserved on purpose.
    connect(&document.compiler(), &Compiler::compiled, this, [this] {
        if (std::exchange(compiling_, false) && scene_.example && holds(*scene_.example) &&
            !document_.exampleStates().empty()) {
            document_.setEvidence(document_.findings());
        }
    });
}

void LessonStage::setScene(LessonScene scene) {
    scene_ = std::move(scene);
    if (!scene_.example || holds(*scene_.example)) {
        arrange();
        return;
    }
    takeBackOwnEdit();
    if (onlyTriedOut()) {
        document_.undoStack().setClean();
    }
    document_.requestOpen(scene_.examplePath, [self = QPointer(this), opened = scene_.examplePath] {
        if (self && self->scene_.examplePath == opened) {
            self->arrange();
        } else if (self) { // the learner has moved on while the file was read
            self->setScene(self->scene_);
        }
    });
}

void LessonStage::arrange() {
    if (scene_.example) {
        opened_ = scene_.example;
        arrangeExample(scene_);
    }
    arrangeViews(scene_);
    emit sceneSet();
}

/// Whether the open project is the example in all that the lesson's words depend on. The threshold is set later.
bool LessonStage::holds(const Project& example) const {
    const Project& open = *document_.project();
    if (open.network.size() != example.network.size()) {
        return false;
    }
    Project expected = example;
    for (int variable = 0; variable < open.network.size(); ++variable) {
        expected.network[variable].position = open.network[variable].position;
    }
    expected.classifier.threshold = open.classifier.threshold;
    expected.instances = open.instances;
    expected.rules = open.rules;
    return open == expected;
}

/// Whether the learner has changed no more than a lesson invites: the threshold and the baselines of its example. To
/// be asked to save those would only interrupt.
bool LessonStage::onlyTriedOut() const {
    if (!opened_ || !document_.path().startsWith(":/")) {
        return false;
    }
    Project open = *document_.project();
    open.classifier.threshold = opened_->classifier.threshold;
    open.baselines = opened_->baselines;
    return open == *opened_;
}

/// So that the user is never asked to save a change that only the lesson made.
void LessonStage::takeBackOwnEdit() {
    if (const ProjectPtr own = std::exchange(ownEdit_, nullptr);
        own && *own == *document_.project() && !document_.undoStack().isClean()) {
        document_.undoStack().undo();
    }
}

void LessonStage::arrangeExample(const LessonScene& scene) {
    document_.clearPreview();
    if (document_.classifier().threshold != scene.threshold) {
        takeBackOwnEdit();
    }
    if (document_.classifier().threshold != scene.threshold) {
        document_.edit(tr("Set the Lesson’s Threshold"),
                       [&](Project& project) { project.classifier.threshold = scene.threshold; });
        ownEdit_ = document_.project();
    }
    document_.setEvidence(scene.evidence);
    document_.setTarget(scene.target);
    document_.setSelection({});
    if (scene.entry) {
        document_.selectEntry(*scene.entry);
    }
    if (scene.movedTo) {
        document_.setPreview([&](Network& network) { moveEntry(network, *scene.entry, *scene.movedTo); });
    }
    if (scene.compiled && !document_.compiling() && (!document_.compilation() || document_.outOfDate())) {
        compiling_ = true;
        document_.compile();
    }
}

void LessonStage::arrangeViews(const LessonScene& scene) {
    if (!scene.view.isEmpty()) {
        document_.requestShow(scene.view);
    }
    if (scene.example) {
        document_.setViewOption("explain.select", scene.explanation.isEmpty() ? "none" : scene.explanation);
    }
    if (!scene.view.startsWith("space")) {
        return;
    }
    QMap<QString, QString> options = {{"space.level", "1"},
                                      {"space.parts", "surface plane region entries"},
                                      {"space.camera", "home"},
                                      {"space.experiment", "decision"},
                                      {"space.case", "observed compatible"}};
    options.insert(scene.spaceOptions);
    if (scene.entry) {
        // The selected entry decides both.
        options.remove("space.case");
        options.remove("space.point");
    }
    for (const auto& [name, value] : options.asKeyValueRange()) {
        document_.setViewOption(name, value);
    }
}

} // namespace oddscope::ui
