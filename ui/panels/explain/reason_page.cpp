#include "ui/panels/explain/reason_page.h"

#include "core/explain/feature_sets.h"
#include "core/explain/minimum_cardinality.h"
#include "core/explain/partial.h"
#include "ui/common/text.h"

#include <algorithm>

namespace oddscope::ui {
namespace {

class PageWords {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::ReasonPanel)

public:
    static QString length(const FeatureSet& set) { return tr("%n feature(s)", nullptr, static_cast<int>(set.size())); }
    static QString cost(double cost) { return tr("Cost %1").arg(localNumber(cost, 6)); }
    static QString ofNone(const ReasonPage& page, bool searching);
    static QString ofFirst(const ReasonPage& page);
    static QString ofAll(const ReasonPage& page);
    static QString ofSome(const ReasonPage& page, bool searching);
};

bool costsDiffer(const ReasonRequest& request) {
    return std::ranges::any_of(request.terms, [](const ChangeTerms& terms) { return terms.cost != 1; });
}

QString PageWords::ofNone(const ReasonPage& page, bool searching) {
    if (!page.complete) {
        return searching ? tr("None has been found yet. Still searching…")
                         : tr("None was found, but none was ruled out either.");
    }
    if (!page.request.wishes.avoid.empty()) {
        return tr("There is none: every reason needs this feature.");
    }
    if (!page.request.wishes.use.empty()) {
        return tr("There is none: no reason needs this feature.");
    }
    return page.request.restrictsChanges() ? tr("No allowed change gets there.")
                                           : tr("Nothing would: every possible instance gets this decision.");
}

QString PageWords::ofFirst(const ReasonPage& page) {
    if (!page.provenMinimal) {
        return tr("The first is proven to work, but may have features to spare.");
    }
    if (costsDiffer(page.request)) {
        return page.provenBest ? tr("The first is proven cheapest.") : tr("The first is not proven cheapest.");
    }
    return page.provenBest ? tr("The first is proven shortest.") : tr("The first is not proven shortest.");
}

QString PageWords::ofAll(const ReasonPage& page) {
    const QString found = localCount(page.found);
    if (page.found > page.reasons.size()) {
        return (costsDiffer(page.request) ? tr("The first %1 of %2, cheapest first.")
                                          : tr("The first %1 of %2, shortest first."))
            .arg(localCount(page.reasons.size()), found);
    }
    if (page.found == 1) {
        return tr("This is the only one.");
    }
    if (page.request.kind == Highlight::Kind::MinimumCardinality) {
        return tr("There are %1 in all.").arg(found);
    }
    return (costsDiffer(page.request) ? tr("There are %1 in all, cheapest first.")
                                      : tr("There are %1 in all, shortest first."))
        .arg(found);
}

QString PageWords::ofSome(const ReasonPage& page, bool searching) {
    const QString rest = searching                          ? tr("Still searching…")
                         : page.found > page.reasons.size() ? tr("There are more than these.")
                                                            : tr("More may exist.");
    return ofFirst(page) + u' ' + rest;
}

ReasonPage listRemedies(const ReasonRequest& request, const AnswerPtr& answer, const Wording& wording,
                        const Control& control) {
    const Project& model = *answer->basis.project;
    const Recourse recourse =
        findRecourse(model.network, model.classifier, answer->basis.diagram.get(),
                     {answer->instance, request.terms, request.wanted, request.most}, {}, control);
    const bool complete = recourse.complete || recourse.provenNone();
    ReasonPage page{answer, request, {}, recourse.remedies.size(), complete, recourse.provenCheapest};
    page.provenMinimal = recourse.provenCheapest;
    page.followsAnswer = false;
    if (!request.restrictsChanges() && answer->contrastive.complete && recourse.remedies.size() == request.most) {
        page.found = answer->contrastive.count();
        page.complete = true;
    }
    for (const Remedy& remedy : recourse.remedies) {
        page.reasons.push_back(
            {wording.contrastive(remedy.features, remedy.instance, remedy.decision),
             {request.kind, remedy.features, {}, remedy.instance},
             remedy.instance,
             costsDiffer(request) ? PageWords::cost(remedy.cost) : PageWords::length(remedy.features)});
    }
    return page;
}

Reasons reasonsOfKind(const Answer& answer, Highlight::Kind kind) {
    return kind == Highlight::Kind::Sufficient    ? answer.sufficient
           : kind == Highlight::Kind::Contrastive ? answer.contrastive
                                                  : answer.minimumCardinality;
}

} // namespace

bool ReasonRequest::restrictsChanges() const {
    return wanted || std::ranges::any_of(terms, [](const ChangeTerms& own) { return own != ChangeTerms(); });
}

bool ReasonPage::hasMore() const {
    return found > reasons.size() || (!complete && reasons.size() == request.most);
}

QString ReasonPage::status(bool searching) const {
    searching = searching && followsAnswer;
    return reasons.empty() ? PageWords::ofNone(*this, searching)
           : complete      ? PageWords::ofAll(*this)
                           : PageWords::ofSome(*this, searching);
}

bool needsRecourse(const ReasonRequest& request, const BasedAnswer& answer) {
    if (request.kind != Highlight::Kind::Contrastive || !isWhole(answer.instance)) {
        return false;
    }
    // The answer's own changes come sooner, but a remedy moves each feature no further than it must.
    const Project& model = *answer.basis.project;
    const bool canOvershoot =
        std::ranges::any_of(featureStateCounts(model.network, model.classifier), [](int count) { return count > 2; });
    return request.restrictsChanges() || (canOvershoot && answer.robustness.isSettled());
}

ReasonPage listReasons(const ReasonRequest& request, const AnswerPtr& answer, const Project& project,
                       const Control& control) {
    const Wording wording(project.network, project.classifier);
    if (needsRecourse(request, *answer)) {
        return listRemedies(request, answer, wording, control);
    }
    const Highlight::Kind kind = request.kind;
    const Instance& instance = answer->instance;
    const auto reasoner = answer->basis.reasoner();
    Answer source = *answer;
    if (!request.wishes.empty()) {
        source.sufficient = chooseReasons(*reasoner, source, request.wishes, request.most, control).reasons;
    } else if (source.engine == Engine::Search && request.most > Answers::listed &&
               !reasonsOfKind(source, kind).complete) {
        source = reasoner->explain({instance, project.baselines, request.most}, control);
    }

    const auto describe = [&](const FeatureSet& set) -> ListedReason {
        const QString caption = PageWords::length(set);
        if (kind == Highlight::Kind::Sufficient) {
            const Instance partial = keepingOnly(instance, set);
            return {wording.sufficient(set, instance, source.decision), {kind, set, partial}, partial, caption};
        }
        if (kind == Highlight::Kind::Contrastive) {
            const auto [other, decision] = reasoner->changeFor(source, set, control);
            return {
                wording.contrastive(set, other, decision, isWhole(instance)), {kind, set, {}, other}, other, caption};
        }
        const Instance other = keeping(instance, set, source.baselines);
        return {wording.minimumCardinality(set, instance, source.decision), {kind, set, {}, other}, other, caption};
    };
    const Reasons reasons = reasonsOfKind(source, kind);
    ReasonPage page{
        answer, request, {}, reasons.count(), reasons.complete, reasons.provenShortest, reasons.provenMinimal};
    for (const FeatureSet& set : reasons.first(request.most, control)) {
        control.check();
        page.reasons.push_back(describe(set));
    }
    return page;
}

} // namespace oddscope::ui
