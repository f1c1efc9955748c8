#include "ui/report/report_writer.h"

#include "core/explain/feature_sets.h"
#include "core/network/names.h"
#include "core/sensitivity/entry.h"
#include "ui/common/text.h"

#include <QLocale>

namespace oddscope::ui {

ReportWriter::ReportWriter(ReportPage& page, const ReportSubject& subject, const ReportFacts& facts)
    : page_(page), subject_(subject), facts_(facts), project_(*subject.project), network_(project_.network),
      classifier_(project_.classifier), instance_(subject.question.instance), names_(displayNames(network_)),
      decisions_(decisionLabels(network_, classifier_)) {}

void ReportWriter::addProblem(const Message& problem) {
    page_.addParagraph(tr("This section is incomplete. %1").arg(translated(problem)));
}

QString ReportWriter::featureName(int feature) const {
    return toQt(names_[classifier_.features[feature]]);
}

QString ReportWriter::featureNames(const FeatureSet& features) const {
    QStringList names;
    for (const int feature : features) {
        names << featureName(feature);
    }
    return QLocale().createSeparatedList(names);
}

QString ReportWriter::stateName(int feature, int state) const {
    return toQt(network_[classifier_.features[feature]].states[state]);
}

QString ReportWriter::decisionName(int decision) const {
    return decision == impossible ? tr("impossible") : decisions_[decision];
}

QString ReportWriter::className() const {
    QStringList names;
    for (const int variable : classifier_.classes) {
        names << toQt(names_[variable]);
    }
    return QLocale().createSeparatedList(names);
}

QString ReportWriter::statesText(const std::vector<Observation>& states) const {
    return toQt(describeStates(network_, names_, states)).replace(" = ", QStringLiteral(u"\u00a0=\u00a0"));
}

QString ReportWriter::instanceText(const Instance& instance, const Instance& known) const {
    std::vector<Observation> states;
    for (const int feature : known.empty() ? observedFeatures(instance) : changedFeatures(instance, known)) {
        states.push_back({classifier_.features[feature], instance[feature]});
    }
    return statesText(states);
}

bool ReportWriter::isImpossible() const {
    return facts_.weights.value && facts_.weights.value->classification.decision == impossible;
}

} // namespace oddscope::ui
