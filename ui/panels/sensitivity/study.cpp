#include "ui/panels/sensitivity/study.h"

#include "core/network/names.h"
#include "core/sensitivity/entry.h"
#include "ui/common/sentences.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/evidence_text.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

constexpr Changes studyChanges =
    Change::Structure | Change::Tables | Change::Classifier | Change::Evidence | Change::Target;

auto studyKey(const Document& document) {
    return [&document] { return document.revision(studyChanges); };
}

Study makeStudy(const ProjectPtr& project, const Evidence& evidence, const Target& chosen, bool withoutCertain,
                const Control& control) {
    const Network& network = project->network;
    const Classifier& classifier = project->classifier;
    const Target target = chosen.empty() ? defaultTarget(network, classifier, evidence, control) : chosen;
    Study study{.project = project,
                .evidence = evidence,
                .target = target,
                .names = displayNames(network),
                .decisionNames = decisionLabels(network, classifier),
                .analysis = analyseSensitivity(network, target, evidence, control),
                .decision = analyseDecision(network, classifier, evidence, control),
                .failedCondition = failedCondition(network, classifier, target, evidence),
                .withoutCertain = withoutCertain};
    if (withoutCertain) {
        leaveOutCertain(network, study.analysis.entries);
    }
    if (!study.failedCondition) {
        study.closedEntries = closedEntries(network, classifier, target, evidence, control);
    }
    return study;
}

} // namespace

QString Study::targetName() const {
    return toQt(describeStates(network(), names, target));
}

QString Study::nameOf(const TableEntry& entry) const {
    return toQt(describeEntry(network(), names, entry));
}

const EntrySensitivity& Study::itemOf(const TableEntry& entry) const {
    return *std::ranges::find(analysis.entries, entry, &EntrySensitivity::entry);
}

const EntrySensitivity* Study::currentItem(const Selection& selection) const {
    const auto found = std::ranges::find_if(analysis.entries, [&](const EntrySensitivity& item) {
        return selection.entry ? item.entry == *selection.entry
                               : selection.variables.empty() || item.entry.variable == selection.variables.back();
    });
    return found != analysis.entries.end() ? &*found : analysis.entries.empty() ? nullptr : &analysis.entries.front();
}

StudySource::StudySource(Document& document, QObject* parent)
    : Derived([this, revision = studyKey(document)] { return std::pair(revision(), withoutCertain_); }),
      document_(document), conflict_(studyKey(document)) {
    setParent(parent);
    connect(&conflict_, &Derivation::changed, this, &Derivation::changed);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testAnyFlags(studyChanges)) {
            changes.testFlag(Change::Structure) ? forget() : cancelIfStale();
            conflict_.cancelIfStale();
            emit changed();
        }
    });
}

void StudySource::setLeavesOutCertain(bool leftOut) {
    withoutCertain_ = leftOut;
    cancelIfStale();
    emit changed();
    emit certainChanged();
}

StudyPtr StudySource::ask() {
    if (!document_.classifierProblem().isEmpty()) {
        forget();
        return nullptr;
    }
    const ProjectPtr project = document_.project();
    const Evidence evidence = document_.subject().evidence();
    request([=, target = document_.subject().target(), withoutCertain = withoutCertain_](const Control& control) {
        return makeStudy(project, evidence, target, withoutCertain, control);
    });
    if (failure() && !failure()->limitReached) {
        conflict_.request(
            [=](const Control& control) { return describeConflict(project->network, evidence, control); });
    }
    return latest();
}

QString StudySource::problem() const {
    if (!failure()) {
        return document_.classifierProblem();
    }
    const auto conflict = conflict_.current();
    return QStringList{failure()->text, failure()->advice, conflict ? *conflict : QString()}.join(u' ').simplified();
}

QString markedValue(const EntrySensitivity& item) {
    return (item.isHigh() ? QStringLiteral("⚑ ") : QString()) + localNumber(item.value(), 3);
}

QString entryNumber(double x) {
    const int leadingNines = x < 1 ? static_cast<int>(-std::log10(1 - x)) : 0;
    return localNumber(x, std::min(4 + leadingNines, 15));
}

} // namespace oddscope::ui
