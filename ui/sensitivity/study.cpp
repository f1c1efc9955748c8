#include "ui/sensitivity/study.h"

#include "core/network/names.h"
#include "core/sensitivity/entry.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/evidence_text.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

StudyPtr makeStudy(const ProjectPtr& project, const Evidence& evidence, const Target& chosen, const Control& control) {
    const Network& network = project->network;
    const Classifier& classifier = project->classifier;
    const Target target = chosen.empty() ? defaultTarget(network, classifier, evidence, control) : chosen;
    Study study{.project = project,
                .evidence = evidence,
                .target = target,
                .names = displayNames(network),
                .decisionNames = toQt(decisionNames(network, classifier)),
                .analysis = analyseSensitivity(network, target, evidence, control),
                .decision = analyseDecision(network, classifier, evidence, control),
                .failedCondition = failedCondition(network, classifier, target, evidence)};
    if (!study.failedCondition) {
        study.closedEntries = closedEntries(network, classifier, target, evidence, control);
    }
    return std::make_shared<const Study>(std::move(study));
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

StudySource::StudySource(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testAnyFlags(Change::Structure | Change::Tables | Change::Classifier | Change::Evidence |
                                 Change::Target)) {
            job_.cancel();
            conflictJob_.cancel();
            stale_ = true;
            finish(changes.testFlag(Change::Structure) ? nullptr : study_, {});
        }
    });
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) {
        finish(nullptr, (failure.text + ' ' + failure.advice).trimmed());
        if (!failure.limitReached) {
            addConflict();
        }
    });
}

StudyPtr StudySource::request() {
    if (std::exchange(stale_, false)) {
        problem_ = document_.classifierProblem();
        if (!problem_.isEmpty()) {
            study_.reset();
            return nullptr;
        }
        job_.start([project = document_.project(), evidence = document_.evidence(), target = document_.target()](
                       const Control& control) { return makeStudy(project, evidence, target, control); },
                   [this](StudyPtr study) { finish(std::move(study), {}); });
    }
    return study_;
}

void StudySource::addConflict() {
    conflictJob_.start([project = document_.project(), evidence = document_.evidence()](
                           const Control& control) { return describeConflict(project->network, evidence, control); },
                       [this](const QString& conflict) { finish(nullptr, (problem_ + ' ' + conflict).trimmed()); });
}

void StudySource::finish(StudyPtr study, const QString& problem) {
    study_ = std::move(study);
    problem_ = problem;
    emit changed();
}

QString markedValue(const EntrySensitivity& item) {
    return (item.isHigh() ? QStringLiteral("⚑ ") : QString()) + localNumber(item.value(), 3);
}

QString entryNumber(double x) {
    const int leadingNines = x < 1 ? static_cast<int>(-std::log10(1 - x)) : 0;
    return localNumber(x, std::min(4 + leadingNines, 15));
}

} // namespace oddscope::ui
