#include "ui/panels/sensitivity/entry_account.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

/// In its two parts %1 stands for x0, %2 for p and %3 for q.
struct Fraction {
    QString above;
    QString below;

    Fraction with(const QString& x0, const QString& p, const QString& q) const {
        const auto fill = [&](QString part) { return part.replace("%1", x0).replace("%2", p).replace("%3", q); };
        return {fill(above), fill(below)};
    }
};

Fraction formulaOf(ClosedCase form) {
    switch (form.kind) {
    case EntryKind::ObservedState:
        return {form.compatible ? "x · %3" : "%1 · %3", "(x − %1) · %2 + %1"};
    case EntryKind::OtherState:
        return {form.compatible ? "(1 − x) · %3" : "(1 − %1) · %3", "(%1 − x) · %2 + 1 − %1"};
    default:
        return {form.compatible ? "x · (1 − %1) · %3" : "(1 − x) · %1 · %3",
                "x · (1 − %1) · %2 + (1 − x) · %1 · (1 − %2)"};
    }
}

/// "f(x) = first = second", with real fraction bars.
QString equation(const Fraction& first, const Fraction& second) {
    const QString sign = "<td rowspan=2 valign=middle style='white-space:nowrap'>%1&nbsp;=&nbsp;</td>";
    const QString above = "<td align=center style='border-bottom:1px solid " + theme().text.name() + "'>%1</td>";
    const QString below = "<td align=center>%1</td>";
    return "<table cellpadding=1 style='border-collapse:collapse; margin-top:4px; margin-bottom:4px'><tr>" +
           sign.arg("f(x)") + above.arg(first.above) + sign.arg("&nbsp;") + above.arg(second.above) + "</tr><tr>" +
           below.arg(first.below) + below.arg(second.below) + "</tr></table>";
}

QString paragraph(const QString& text, const QString& boldStart = {}, const QString& link = {}) {
    const QString end = link.isEmpty() ? QString() : "<a href='#'>" + link.toHtmlEscaped() + "</a>";
    return "<p style='margin-top:3px; margin-bottom:3px'><b>" + boldStart.toHtmlEscaped() + "</b> " +
           text.toHtmlEscaped() + end + "</p>";
}

QString straightLine(double slope, double intercept) {
    return localNumber(intercept) + (slope < 0 ? " − " : " + ") + localNumber(std::abs(slope)) + " · x";
}

} // namespace

EntryAccount::EntryAccount(const Study& study, const TableEntry& entry) : study_(study), item_(study.itemOf(entry)) {}

QString EntryAccount::html(bool withFormula) const {
    const QString speed = localNumber(item_.value(), 3);
    const QString value =
        item_.derivative == 0     ? tr("With this evidence the entry has no effect on the target.")
        : speed == localNumber(1) ? tr("Near x₀ the probability moves as fast as the entry (a sensitivity value of 1).")
        : item_.isHigh()
            ? tr("Near x₀ the probability moves %1 times as fast as the entry (a high sensitivity value).").arg(speed)
            : tr("Near x₀ the probability moves %1 times as fast as the entry (the sensitivity value).").arg(speed);
    QString start = paragraph(deviation(), value);
    if (!withFormula) {
        return start;
    }
    if (study_.failedCondition) {
        return start + generalForm(translated(*study_.failedCondition));
    }
    const auto closed = std::ranges::find(study_.closedEntries, item_.entry, &ClosedEntry::entry);
    if (closed == study_.closedEntries.end()) {
        return start +
               paragraph(tr("The evidence disagrees with the entry’s feature parents, so f(x) = %1 for every x.")
                             .arg(localProbability(study_.analysis.posterior)),
                         tr("The curve is flat (Proposition 1)."));
    }
    if (entryFactor(closed->form.kind, item_.x0) == 0) {
        return start + generalForm(tr("At x₀ = %1 their formula divides by zero.").arg(entryNumber(item_.x0)));
    }
    return start + proposition(*closed);
}

QString EntryAccount::deviation() const {
    const auto [down, up] = study_.decision.deviationOf(study_.network(), item_.entry);
    const auto sentence = [&](const QString& pattern, const Crossing& crossing) {
        return pattern.arg(localNumber(std::abs(crossing.limit - item_.x0), 3), entryNumber(crossing.limit),
                           study_.decisionNames[crossing.decision]);
    };
    QStringList sentences;
    if (down) {
        sentences.append(sentence(tr("x may fall by %1, to %2, before the decision changes to %3."), *down));
    }
    if (up) {
        sentences.append(sentence(tr("x may rise by %1, to %2, before the decision changes to %3."), *up));
    }
    if (sentences.isEmpty()) {
        sentences.append(tr("No value of x leads to another decision."));
    }
    for (const int end : {0, 1}) {
        if (!item_.function.at(end)) {
            sentences.append(tr("At x = %1 the evidence is impossible.").arg(end));
        }
    }
    return sentences.join(' ');
}

QString EntryAccount::caseName(ClosedCase form) {
    switch (form.kind) {
    case EntryKind::ObservedState:
        return form.compatible
                   ? tr("The formula for the observed state of a feature, compatible with the target (Proposition 1).")
                   : tr("The formula for the observed state of a feature, not compatible with the target (Proposition "
                        "1).");
    case EntryKind::OtherState:
        return form.compatible
                   ? tr("The formula for another state of a feature, compatible with the target (Proposition 1).")
                   : tr("The formula for another state of a feature, not compatible with the target (Proposition 1).");
    default:
        return form.compatible ? tr("The formula for a class prior, compatible with the target (Proposition 2).")
                               : tr("The formula for a class prior, not compatible with the target (Proposition 2).");
    }
}

QString EntryAccount::proposition(const ClosedEntry& closed) const {
    const Fraction formula = formulaOf(closed.form);
    const QString p = entryNumber(closed.terms.p);
    const QString q = entryNumber(closed.terms.q);
    const QString terms =
        closed.form.kind == EntryKind::ClassPrior
            ? tr("p = %1 is the posterior of the entry’s state, and q = %2 that of the target.")
            : tr("p = %1 is the posterior of the entry’s class parents, and q = %2 that of the target.");
    return paragraph({}, caseName(closed.form), tr("See it in 3D")) +
           equation(formula.with("x₀", "p", "q"), formula.with(entryNumber(closed.terms.x0), p, q)) +
           paragraph(terms.arg(p, q));
}

QString EntryAccount::generalForm(const QString& reason) const {
    const auto [a, b, c, d] = item_.function.coefficients();
    return paragraph({}, tr("The formula of the curve.")) +
           equation({"b + a · x", "d + c · x"}, {straightLine(a, b), straightLine(c, d)}) +
           paragraph(tr("The shorter formulas of Bolt and Renooij (Propositions 1 and 2) do not cover this case. %1")
                         .arg(reason));
}

} // namespace oddscope::ui
