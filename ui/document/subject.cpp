#include "ui/document/subject.h"

#include "core/explain/partial.h"
#include "core/network/names.h"
#include "ui/common/sentences.h"
#include "ui/common/text.h"
#include "ui/document/compiler.h"
#include "ui/document/differences.h"
#include "ui/document/document.h"

#include <algorithm>

#include <QFileInfo>

namespace oddscope::ui {

Subject::Subject(Document& document)
    : document_(document), classification_([&document] { return document.revision(modelChanges | Change::Evidence); }) {
    QObject::connect(&classification_, &Derivation::changed, &classification_,
                     [&document] { document.publish(Change::Classification); });
}

WorkInHand Subject::toSave() const {
    const TableFile file = tableFile();
    const QString path = file.path.isEmpty() ? QString() : QFileInfo(file.path).absoluteFilePath();
    return {observedIn(findings()), exampleStates(),         toStd(path),     toStd(file.encoding),
            toStd(file.sheet),      toStd(file.decimalMark), file.headerRows, file.missing};
}

void Subject::restore(const WorkInHand& saved) {
    history_ = {document_.network(), saved};
    trimExample();
    table.unset();
    caseRow.unset();
    classification_.forget();
    target_.clear();
}

Changes Subject::followEdit(const Project& before, Changes changes) {
    const Project& after = *document_.project();
    Changes own;
    if (changes.testFlag(Change::Structure)) {
        const Evidence earlier = evidence();
        history_.follow(before.network, after.network);
        own.setFlag(Change::Evidence, earlier != evidence());

        const std::vector<int> matches = matchVariables(before.network, after.network);
        const Evidence states = carryOver(toEvidence(before.network, target_), before.network, after.network);
        std::vector<Observation> carried;
        for (const Observation& part : target_) {
            if (const int match = matches[part.variable]; match >= 0 && states[match] != unobserved) {
                carried.push_back({match, states[match]});
            }
        }
        own.setFlag(Change::Target, std::exchange(target_, carried) != carried);
    }
    if (before.classifier.features != after.classifier.features) {
        own |= Change::Evidence | trimExample();
    }
    if (changes.testAnyFlags(modelChanges) && !sameIndices(before, after)) {
        classification_.forget();
        own |= Change::Classification;
    }
    return own;
}

Instance Subject::exampleToComplete() const {
    // After the first diagram an example only grows to take in new features: what the user has emptied stays empty.
    const CompilationPtr last = document_.lastCompilation();
    const bool wanted =
        !last || (!exampleStates().empty() && last->classifier().features != document_.classifier().features);
    return wanted && observedIn(findings()).empty() ? instance() : Instance();
}

Changes Subject::offerExample(const Instance& partial, const Instance& whole) {
    const bool drawable = document_.compilation() || document_.compiler().outOfReach();
    const bool fits = drawable && !whole.empty() && partial == instance();
    return fits && observedIn(findings()).empty() ? setExample(whole) : Changes();
}

Changes Subject::setExample(const Instance& states) {
    const bool changed = history_.setExample(toEvidence(document_.network(), document_.classifier(), states));
    return changed ? Change::Evidence : Changes();
}

Changes Subject::trimExample() {
    return setExample(toInstance(document_.classifier(), history_.example()));
}

void Subject::visit(Evidence findings, Evidence example) {
    // A panel that has not caught up with an edit yet may still offer states of the network as it was.
    const bool fits =
        std::ranges::equal(findings, document_.network().variables, [](int state, const Variable& variable) {
            return state >= unobserved && state < variable.stateCount();
        });
    if (fits && history_.visit(std::move(findings), std::move(example))) {
        document_.publish(Change::Evidence);
    }
}

Changes Subject::classify() {
    if (!document_.classifierProblem().isEmpty()) {
        classification_.forget();
        return Change::Classification;
    }
    classification_.request([model = document_.effective(), given = instance()](const Control& control) {
        const Evidence states = toEvidence(model->network, model->classifier, given);
        return oddscope::classify(model->network, model->classifier, states, control);
    });
    return {};
}

QString Subject::classificationProblem() const {
    const JobFailure* failure = classification_.failure();
    return failure ? failure->text : document_.classifierProblem();
}

void Subject::setEvidence(Evidence evidence) {
    visit(std::move(evidence), toEvidence(document_.network(), {}));
}

void Subject::observe(int variable, int state) {
    if (variable >= 0 && variable < document_.network().size()) {
        observeAll({{variable, state}});
    }
}

void Subject::observeAll(const std::vector<Observation>& observations) {
    Evidence observed = findings();
    Evidence example = history_.example();
    for (const auto& [variable, state] : observations) {
        observed[variable] = state;
        example[variable] = unobserved;
    }
    visit(std::move(observed), std::move(example));
}

void Subject::clearEvidence() {
    setEvidence(toEvidence(document_.network(), {}));
}

std::vector<Observation> Subject::otherFindings() const {
    Evidence others = findings();
    for (const int variable : document_.classifier().features) {
        others[variable] = unobserved;
    }
    return observedIn(others);
}

void Subject::clearOtherFindings() {
    const Classifier& classifier = document_.classifier();
    visit(toEvidence(document_.network(), classifier, toInstance(classifier, findings())), history_.example());
}

void Subject::moveInHistory(int steps) {
    if (canMoveInHistory(steps)) {
        history_.move(steps);
        document_.publish(Change::Evidence | trimExample());
    }
}

Instance Subject::instance() const {
    return toInstance(document_.classifier(), evidence());
}

void Subject::setInstance(const Instance& instance) {
    const std::vector<int>& features = document_.classifier().features;
    if (instance.size() != features.size()) {
        return;
    }
    Evidence observed = evidence();
    for (std::size_t feature = 0; feature < features.size(); ++feature) {
        observed[features[feature]] = instance[feature];
    }
    setEvidence(std::move(observed));
}

bool Subject::instanceIsWhole() const {
    return isWhole(instance());
}

std::optional<CaseOrigin> Subject::presentRow() const {
    std::optional<CaseOrigin> row = caseRow.value();
    if (!row || row->project->classifier.features != document_.classifier().features || row->instance != instance()) {
        return std::nullopt;
    }
    const Network& network = row->project->network;
    const Classifier& classifier = row->project->classifier;
    if (namesOf(network, classifier.classes) != namesOf(document_.network(), document_.classifier().classes) ||
        decisionLabels(network, classifier) != document_.decisionNames()) {
        row->trueClass.clear();
    }
    return row;
}

void Subject::setTarget(std::vector<Observation> target) {
    const Network& network = document_.network();
    const bool fits = std::ranges::all_of(target, [&](const Observation& part) {
        return part.variable >= 0 && part.variable < network.size() && part.state >= 0 &&
               part.state < network[part.variable].stateCount();
    });
    if (fits && target != target_) {
        target_ = std::move(target);
        document_.publish(Change::Target);
    }
}

} // namespace oddscope::ui
