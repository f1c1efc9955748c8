#include "ui/document/focusing.h"

#include "core/advice/focus_choice.h"
#include "ui/document/compiler.h"
#include "ui/document/differences.h"
#include "ui/document/document.h"

#include <QElapsedTimer>

namespace oddscope::ui {
namespace {

struct FocusRequest {
    ProjectPtr project;
    Instance instance;
    std::vector<int> change; ///< the features in which a highlighted instance differs
    std::optional<std::vector<int>> own;
    FocusPtr previous;
    int modelRevision = 0;
    int wishRevision = 0;
};

/// Empty where no focus could show it.
std::vector<int> highlightedChange(const Document& document) {
    // A witness stands beside its reason, which is not worth losing in a diagram of many other rows.
    constexpr std::size_t longestWitness = 6;
    const Highlight& highlight = document.pointing().highlight();
    const std::size_t longest = highlight.kind == Highlight::Kind::Sufficient ? longestWitness : longestChangeInFocus;
    const Instance& other = highlight.second;
    const std::vector<int> change =
        other.empty() ? std::vector<int>() : Focus(document.subject().instance(), {}).departuresOf(other);
    return change.size() > longest ? std::vector<int>() : change;
}

bool covers(const Focus& focus, const std::vector<int>& features) {
    return focus.placesOf(features).size() == features.size();
}

/// After an edit the rows stay, so that the diagram can be watched as it changes, for as long as it has any.
std::optional<FocusDiagram> withTheSameFeatures(const FocusRequest& request, const Control& control) {
    const FocusPtr& previous = request.previous;
    if (!previous || previous->wishRevision != request.wishRevision || !previous->focus.speaksFor(request.instance) ||
        !covers(previous->focus, request.change)) {
        return std::nullopt;
    }
    FocusDiagram same =
        focusOn(request.project->network, request.project->classifier, request.instance, previous->order(), control);
    return same.diagram.decisionNodeCount() > 0 ? std::optional(std::move(same)) : std::nullopt;
}

CompiledFocus makeFocus(const FocusRequest& request, const Control& control) {
    const Network& network = request.project->network;
    const Classifier& classifier = request.project->classifier;
    QElapsedTimer timer;
    timer.start();
    const std::vector<int> ranking = rankFeatures(network, classifier, request.instance, control);
    std::optional<FocusDiagram> made = request.own
                                           ? focusOn(network, classifier, request.instance, *request.own, control)
                                           : withTheSameFeatures(request, control);
    if (!made) {
        made = chooseFocus(network, classifier, request.instance, ranking, request.change, control);
    }
    const Compilation compilation{
        .project = std::make_shared<const Project>(Project{network, made->focus.narrowed(classifier)}),
        .outcomes = countOutcomes(made->diagram, control),
        .seconds = static_cast<double>(timer.nsecsElapsed()) * 1e-9};
    return {request.project, made->focus,           withDiagram(compilation, std::move(made->diagram)),
            ranking,         request.modelRevision, request.wishRevision};
}

} // namespace

FocusPtr chooseCompiledFocus(const ProjectPtr& project, const Instance& instance, const Control& control) {
    return std::make_shared<const CompiledFocus>(makeFocus({project, instance}, control));
}

std::vector<int> CompiledFocus::order() const {
    std::vector<int> features;
    for (const int place : compilation->diagram->order()) {
        features.push_back(focus.features()[place]);
    }
    return features;
}

Focusing& Focusing::of(Document& document) {
    auto* focusing = document.findChild<Focusing*>(QString(), Qt::FindDirectChildrenOnly);
    return *(focusing ? focusing : new Focusing(document));
}

Focusing::Focusing(Document& document)
    : QObject(&document), document_(document), on_(document.compiler().outOfReach()), numbering_(document.project()),
      focus_([this] {
          return std::tuple(on_, document_.revision(modelChanges), wishRevision_, document_.subject().instance(),
                            highlightedChange(document_));
      }) {
    connect(&document, &Document::changed, this, &Focusing::follow);
    connect(&document.compiler(), &Compiler::compiled, this, [this] { setOn(document_.compiler().outOfReach()); });
    connect(&focus_, &Derivation::changed, this, [this] {
        if (const FocusPtr made = focus_.current(); made && std::exchange(last_, made) != made) {
            document_.pointing().selectNode({});
        }
        emit changed();
    });
}

void Focusing::follow(Changes changes) {
    const bool replaced = changes.testFlag(Change::Replaced);
    if (replaced || (changes.testAnyFlags(modelChanges) && !sameIndices(*numbering_, *document_.project()))) {
        on_ = on_ && !replaced;
        own_.reset();
        last_.reset();
        numbering_ = document_.project();
        focus_.forget();
    }
    focus_.cancelIfStale();
}

void Focusing::setOn(bool on) {
    if (std::exchange(on_, on) != on) {
        focus_.cancelIfStale();
        document_.pointing().selectNode({});
    }
    emit changed();
}

void Focusing::setOwnFeatures(std::optional<std::vector<int>> features) {
    own_ = std::move(features);
    ++wishRevision_;
    emit changed();
}

FocusPtr Focusing::latest() const {
    // A listener of the Document may ask before follow() has heard of the edit.
    return on_ && last_ && sameIndices(*last_->project, *document_.project()) ? last_ : nullptr;
}

FocusPtr Focusing::present() const {
    const FocusPtr last = latest();
    const bool fits = last && last->modelRevision == document_.revision(modelChanges) &&
                      last->focus.speaksFor(document_.subject().instance());
    return fits ? last : nullptr;
}

FocusPtr Focusing::ask() {
    if (!on_ || !document_.classifierProblem().isEmpty()) {
        return nullptr;
    }
    const std::vector<int> change = highlightedChange(document_);
    const FocusPtr now = present();
    if (!now || now->wishRevision != wishRevision_ || (!own_ && !covers(now->focus, change))) {
        focus_.request([request = FocusRequest{document_.effective(), document_.subject().instance(), change, own_,
                                               latest(), document_.revision(modelChanges), wishRevision_}](
                           const Control& control) { return makeFocus(request, control); });
    }
    return now;
}

} // namespace oddscope::ui
