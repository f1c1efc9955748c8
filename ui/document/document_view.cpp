// The part of a Document that is never an edit: the instance, what is pointed at, and requests to the window.

#include "ui/document/differences.h"
#include "ui/document/document_state.h"

#include <algorithm>

namespace oddscope::ui {

Changes Document::State::followStructure(const Network& before) {
    const Network& after = project->network;
    const std::vector<int> matches = matchVariables(before, after);
    Changes changes;
    const Evidence evidence = history.evidence();
    history.follow(before, after);
    changes.setFlag(Change::Evidence, evidence != history.evidence());

    const Evidence targetStates = carryOver(toEvidence(before, target), before, after);
    std::vector<Observation> carriedTarget;
    for (const Observation& part : target) {
        if (const int match = matches[part.variable]; match >= 0 && targetStates[match] != unobserved) {
            carriedTarget.push_back({match, targetStates[match]});
        }
    }
    changes.setFlag(Change::Target, std::exchange(target, carriedTarget) != carriedTarget);

    Selection followed{.node = selection.node};
    for (const int variable : selection.variables) {
        if (matches[variable] >= 0) {
            followed.variables.push_back(matches[variable]);
        }
    }
    if (const auto entry = selection.entry; entry && matches[entry->variable] >= 0) {
        const int match = matches[entry->variable];
        if (before[entry->variable].table == after[match].table) {
            followed.entry = TableEntry{match, entry->row, entry->state};
        }
    }
    changes.setFlag(Change::Selection, std::exchange(selection, followed) != followed);
    changes.setFlag(Change::Overlay, std::exchange(overlays, {}) != decltype(overlays){});
    return changes;
}

Instance Document::State::exampleToComplete() const {
    // After the first diagram an example only grows to take in new features: what the user has emptied stays empty.
    const CompilationPtr last = compiler.last();
    const bool wanted =
        !last || (!owner.exampleStates().empty() && last->classifier().features != project->classifier.features);
    return wanted && observedIn(history.findings()).empty() ? owner.instance() : Instance();
}

Changes Document::State::offerExample(const Instance& partial, const Instance& whole) {
    if (!compiler.fits() || whole.empty() || partial != owner.instance() || !observedIn(history.findings()).empty()) {
        return {};
    }
    return history.setExample(toEvidence(project->network, project->classifier, whole)) ? Change::Evidence : Changes();
}

Changes Document::State::trimExample() {
    const Instance ofFeatures = toInstance(project->classifier, history.example());
    return history.setExample(toEvidence(project->network, project->classifier, ofFeatures)) ? Change::Evidence
                                                                                             : Changes();
}

void Document::State::visit(Evidence findings, Evidence example) {
    // A panel that has not caught up with an edit yet may still offer states of the network as it was.
    const bool fits = std::ranges::equal(findings, project->network.variables, [](int state, const Variable& variable) {
        return state >= unobserved && state < variable.stateCount();
    });
    if (fits && history.visit(std::move(findings), std::move(example))) {
        publish(Change::Evidence);
    }
}

Changes Document::State::startClassifying() {
    classificationFailure.clear();
    if (!classifierProblem.isEmpty()) {
        classifyJob.cancel();
        classification.reset();
        return Change::Classification;
    }
    classifyJob.start(
        [model = owner.effective(), instance = owner.instance()](const Control& control) {
            const Evidence given = toEvidence(model->network, model->classifier, instance);
            return classify(model->network, model->classifier, given, control);
        },
        [this](Classification answer) {
            classification = std::move(answer);
            publish(Change::Classification);
        });
    return {};
}

const Evidence& Document::evidence() const {
    return state_->history.evidence();
}

void Document::setEvidence(Evidence evidence) {
    state_->visit(std::move(evidence), toEvidence(network(), {}));
}

void Document::observe(int variable, int state) {
    if (variable >= 0 && variable < network().size()) {
        Evidence observed = findings();
        Evidence example = state_->history.example();
        observed[variable] = state;
        example[variable] = unobserved;
        state_->visit(std::move(observed), std::move(example));
    }
}

void Document::clearEvidence() {
    setEvidence(toEvidence(network(), {}));
}

const Evidence& Document::findings() const {
    return state_->history.findings();
}

std::vector<Observation> Document::exampleStates() const {
    return observedIn(state_->history.example());
}

std::vector<Observation> Document::otherFindings() const {
    Evidence others = findings();
    for (const int variable : classifier().features) {
        others[variable] = unobserved;
    }
    return observedIn(others);
}

void Document::clearOtherFindings() {
    state_->visit(toEvidence(network(), classifier(), toInstance(classifier(), findings())), state_->history.example());
}

bool Document::canMoveInHistory(int steps) const {
    return state_->history.canMove(steps);
}

void Document::moveInHistory(int steps) {
    if (canMoveInHistory(steps)) {
        state_->history.move(steps);
        state_->publish(Change::Evidence | state_->trimExample());
    }
}

Instance Document::instance() const {
    return toInstance(classifier(), evidence());
}

void Document::setInstance(const Instance& instance) {
    const std::vector<int>& features = classifier().features;
    if (instance.size() != features.size()) {
        return;
    }
    Evidence observed = evidence();
    for (std::size_t feature = 0; feature < features.size(); ++feature) {
        observed[features[feature]] = instance[feature];
    }
    setEvidence(std::move(observed));
}

bool Document::instanceIsWhole() const {
    return std::ranges::none_of(classifier().features,
                                [this](int variable) { return evidence()[variable] == unobserved; });
}

const std::optional<Classification>& Document::classification() const {
    return state_->classification;
}

bool Document::classifying() const {
    return state_->classifyJob.running();
}

QString Document::classificationProblem() const {
    return classifierProblem().isEmpty() ? state_->classificationFailure : classifierProblem();
}

const std::vector<Observation>& Document::target() const {
    return state_->target;
}

void Document::setTarget(std::vector<Observation> target) {
    const bool fits = std::ranges::all_of(target, [this](const Observation& part) {
        return part.variable >= 0 && part.variable < network().size() && part.state >= 0 &&
               part.state < network()[part.variable].stateCount();
    });
    if (fits && target != state_->target) {
        state_->target = std::move(target);
        state_->publish(Change::Target);
    }
}

const Selection& Document::selection() const {
    return state_->selection;
}

void Document::setSelection(Selection selection) {
    const auto missing = [this](int variable) { return variable < 0 || variable >= network().size(); };
    std::erase_if(selection.variables, missing);
    if (const auto entry = selection.entry;
        entry && (missing(entry->variable) || entry->row >= network()[entry->variable].rowCount() ||
                  entry->state >= network()[entry->variable].stateCount())) {
        selection.entry.reset();
    }
    if (const CompilationPtr last = lastCompilation(); !last || selection.node >= last->diagram->size()) {
        selection.node.reset();
    }
    if (selection != state_->selection) {
        state_->selection = std::move(selection);
        state_->publish(Change::Selection);
    }
}

void Document::selectVariables(std::vector<int> variables) {
    std::optional<TableEntry> entry = selection().entry;
    if (entry && std::ranges::count(variables, entry->variable) == 0) {
        entry.reset();
    }
    setSelection({std::move(variables), entry, selection().node});
}

void Document::selectEntry(const TableEntry& entry) {
    setSelection({{entry.variable}, entry, selection().node});
}

void Document::selectNode(std::optional<Node> node) {
    setSelection({selection().variables, selection().entry, node});
}

const Highlight& Document::highlight() const {
    return state_->highlight;
}

void Document::setHighlight(Highlight highlight) {
    if (highlight != state_->highlight) {
        state_->highlight = std::move(highlight);
        state_->publish(Change::Highlight);
    }
}

const Overlay& Document::overlay(OverlayKind kind) const {
    return state_->overlays[static_cast<std::size_t>(kind)];
}

void Document::setOverlay(OverlayKind kind, Overlay overlay) {
    const bool fits = overlay.marks.empty() || overlay.marks.size() == network().variables.size();
    if (Overlay& held = state_->overlays[static_cast<std::size_t>(kind)]; fits && held != overlay) {
        held = std::move(overlay);
        state_->publish(Change::Overlay);
    }
}

void Document::requestShow(const QString& name) {
    emit showRequested(name);
}

void Document::requestOpen(const QString& path, const std::function<void()>& opened) {
    emit openRequested(path, opened);
}

void Document::requestReplace(const Project& project, const std::function<void()>& opened) {
    emit replaceRequested(project, opened);
}

void Document::announce(const QString& text) {
    emit announced(text);
}

void Document::setViewOption(const QString& name, const QString& value) {
    state_->viewOptions.insert(name, value);
    emit viewOptionSet(name, value);
}

void Document::onViewOption(const QString& name, QObject* context, const std::function<void(const QString&)>& handler) {
    connect(this, &Document::viewOptionSet, context, [name, handler](const QString& option, const QString& value) {
        if (option == name) {
            handler(value);
        }
    });
    if (state_->viewOptions.contains(name)) {
        handler(state_->viewOptions.value(name));
    }
}

} // namespace oddscope::ui
