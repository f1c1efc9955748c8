#pragma once

#include "ui/report/report_page.h"
#include "ui/report/report_subject.h"

namespace oddscope::ui {

/// What the writers of the first page and of the further sections share.
class ReportWriter {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    /// All must outlive it.
    ReportWriter(ReportPage& page, const ReportSubject& subject, const ReportFacts& facts);

protected:
    /// The part's value. Where it has a problem instead, the page says so.
    template <typename Value>
    const Value* obtain(const ReportFacts::Part<Value>& part) {
        if (!part.problem.pattern.empty()) {
            addProblem(part.problem);
        }
        return part.value ? &*part.value : nullptr;
    }

    QString featureName(int feature) const;
    QString featureNames(const FeatureSet& features) const;
    QString stateName(int feature, int state) const;
    QString decisionName(int decision) const;
    QString className() const;
    /// Such as "smoke = no, asia = yes".
    QString statesText(const std::vector<Observation>& states) const;
    /// The same for an instance's observed features, less those that have the same state in `known`.
    QString instanceText(const Instance& instance, const Instance& known = {}) const;
    bool isImpossible() const;

    ReportPage& page_;
    const ReportSubject& subject_;
    const ReportFacts& facts_;
    const Project& project_;
    const Network& network_;
    const Classifier& classifier_;
    const Instance& instance_;
    std::vector<std::string> names_;
    QStringList decisions_;

private:
    void addProblem(const Message& problem);
};

} // namespace oddscope::ui
