#include "ui/panels/lessons/lesson_stage.h"

#include "core/sensitivity/entry.h"
#include "ui/document/compiler.h"
#include "ui/document/confidence.h"
#include "ui/document/document.h"
#include "ui/document/focusing.h"
#include "ui/panels/lessons/scene_actions.h"

#include <QPointer>
#include <QUndoStack>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// An explanation is selected in its own view, so that joins the views of Explain that the scene has named.
StageChoice stageOf(const LessonScene& scene) {
    using enum View;
    const auto isTab = [](View view) {
        return view == Why || view == NextTests || view == SufficientReasons || view == McExplanations ||
               view == ContrastiveReasons;
    };
    const auto [kind, place] = scene.explanation;
    const View own = place == 0                             ? Why
                     : kind == Highlight::Kind::Sufficient  ? SufficientReasons
                     : kind == Highlight::Kind::Contrastive ? ContrastiveReasons
                                                            : McExplanations;
    const View first = scene.view().value_or(own);
    const bool inExplain = isTab(first) || first == Explain || first == Instance || first == ExplainedNetwork;
    StageChoice stage = scene.stage;
    if (kind != Highlight::Kind::None && inExplain && std::ranges::count(stage.views, own) == 0) {
        std::erase_if(stage.views, isTab);
        stage.views.insert(stage.views.begin(), own);
    }
    return stage;
}

} // namespace

LessonStage::LessonStage(Document& document, Theatre& theatre) : document_(document), theatre_(theatre) {
    Focusing::of(document); // so that it hears of a compile first
    // A compile ends the focus, and offers an example where the scene may have left everything unobserved on purpose.
    connect(&document.compiler(), &Compiler::compiled, this, [this] {
        if (std::exchange(compiling_, false) && scene_.example && holds(*scene_.example)) {
            arrangeFocus();
            if (!document_.subject().exampleStates().empty()) {
                document_.subject().setEvidence(document_.subject().findings());
            }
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
    // A copy with no file, so that saving never changes what the lesson reads.
    document_.navigation().replace(*scene_.example, [self = QPointer(this), opened = scene_.example] {
        if (self && self->scene_.example == opened) {
            self->arrange();
        } else if (self) { // the learner has moved on meanwhile
            self->setScene(self->scene_);
        }
    });
}

void LessonStage::leave() {
    if (scene_.usersOwn) {
        takeBackOwnEdit();
    }
    if (const std::optional<double> confidence = std::exchange(usersConfidence_, std::nullopt)) {
        Confidence::of(document_).set(*confidence);
    }
    compiling_ = false;
    theatre_.giveBack();
}

void LessonStage::arrange() {
    if (scene_.example) {
        opened_ = scene_.usersOwn ? nullptr : scene_.example;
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

/// Whether the learner has changed no more than a lesson invites: its example's threshold, baselines, costs and locks.
/// To be asked to save those would only interrupt.
bool LessonStage::onlyTriedOut() const {
    if (!opened_ || !(document_.path().isEmpty() || document_.path().startsWith(":/"))) {
        return false;
    }
    Project open = *document_.project();
    open.classifier.threshold = opened_->classifier.threshold;
    open.baselines = opened_->baselines;
    open.terms = opened_->terms;
    open.protectedFeatures = opened_->protectedFeatures;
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
    document_.subject().setEvidence(scene.evidence);
    document_.subject().setTarget(scene.target);
    document_.pointing().setSelection({});
    document_.pointing().setHighlight({});
    Confidence& confidence = Confidence::of(document_);
    usersConfidence_ = usersConfidence_.value_or(confidence.value());
    confidence.set(scene.confidence.value_or(Confidence::usual));
    if (scene.entry) {
        document_.pointing().selectEntry(*scene.entry);
    }
    if (scene.movedTo) {
        document_.setPreview([&](Network& network) { moveEntry(network, *scene.entry, *scene.movedTo); });
    }
    if (scene.compiled && !document_.compiling() && (!document_.compilation() || document_.outOfDate())) {
        compiling_ = true;
        document_.compile();
    }
    arrangeFocus();
}

void LessonStage::arrangeFocus() {
    Focusing& focusing = Focusing::of(document_);
    const auto own = scene_.focus && !scene_.focus->empty() ? scene_.focus : std::nullopt;
    if (scene_.focus || focusing.ownFeatures()) {
        focusing.setOwnFeatures(own);
    }
    focusing.setOn(scene_.focus || document_.compiler().outOfReach());
}

void LessonStage::arrangeViews(const LessonScene& scene) {
    Navigation& navigation = document_.navigation();
    const StageChoice stage = stageOf(scene);
    if (!stage.views.empty()) {
        navigation.show(stage.views.front());
    }
    theatre_.arrange(stage);
    if (scene.view() && showsTheAlgorithm(*scene.view())) {
        navigation.algorithm.set(scene.algorithm);
    }
    if (scene.example) {
        navigation.explanation.set(scene.explanation);
    }
    if (scene.view() && showsTheSpace(*scene.view())) {
        SpaceChoice choice = scene.space;
        if (scene.entry) { // which decides both
            choice.form.reset();
            choice.point.reset();
        }
        navigation.space.set(choice);
    }
}

} // namespace oddscope::ui
