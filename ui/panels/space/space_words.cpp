#include "ui/panels/space/space_words.h"

#include "ui/common/text.h"
#include "ui/panels/space/space_state.h"
#include "ui/plots/scene3d.h"

namespace oddscope::ui {

QString SpaceWords::caseName(ClosedCase form) {
    switch (form.kind) {
    case EntryKind::ObservedState:
        return form.compatible ? tr("Observed state, compatible") : tr("Observed state, not compatible");
    case EntryKind::OtherState:
        return form.compatible ? tr("Another state, compatible") : tr("Another state, not compatible");
    case EntryKind::ClassPrior:
        break;
    }
    return form.compatible ? tr("Class prior, compatible") : tr("Class prior, not compatible");
}

QString SpaceWords::termSymbol(int axis) {
    return axis == 0 ? "x₀" : axis == 1 ? "p" : "q";
}

QString SpaceWords::termMeaning(EntryKind kind, int axis) {
    if (axis == 1) {
        return kind == EntryKind::ClassPrior ? tr("p: the posterior of the entry’s class state")
                                             : tr("p: the posterior of the class states in the entry’s row");
    }
    return axis == 0 ? tr("x₀: the present value of the table entry") : tr("q: the posterior of the target");
}

Axis3d SpaceWords::termAxis(EntryKind kind, int axis) {
    const QString posterior = "<i>%1</i> = Pr<sub>0</sub>(%2 | <b>f</b>)";
    const QString classStates =
        kind == EntryKind::ClassPrior ? "<i>c<sub>i</sub></i>" : "<i>π</i><sub><b>c</b><i>ᵢ</i></sub>";
    const QString symbol = termSymbol(axis);
    return {symbol, axis == 0 ? "<i>x</i><sub>0</sub>" : posterior.arg(symbol, axis == 1 ? classStates : "<b>c</b>")};
}

QString SpaceWords::valueFormula(ClosedCase form) {
    const QString divisor = form.kind == EntryKind::ObservedState ? "x₀"
                            : form.kind == EntryKind::OtherState  ? "(1 − x₀)"
                                                                  : "(x₀ (1 − x₀))";
    return (form.compatible ? "q (1 − p) / " : "q p / ") + divisor;
}

QString SpaceWords::boundaryFormula(ClosedCase form) {
    return form.compatible ? "q = p" : "q = 1 − p";
}

QString SpaceWords::valueSentence(ClosedCase form, const ClosedTerms& terms, double level) {
    const auto value = closedValue(form, terms);
    if (!value) {
        return tr("At x₀ = %1 the formula %2 divides by zero: the three terms do not determine a value.")
            .arg(localNumber(terms.x0), valueFormula(form));
    }
    const QString sentence = isAboveLevel(form, terms, level) ? tr("The sensitivity %1 is %2, which is above %3.")
                                                              : tr("The sensitivity %1 is %2, which is not above %3.");
    // The formula must not be broken across lines.
    return sentence.arg(valueFormula(form).replace(u' ', QChar::Nbsp), localNumber(*value, 3), localNumber(level));
}

QString SpaceWords::verdict(const SpaceSettings& settings) {
    const auto why = whyInfeasible(settings.form, settings.terms);
    return why ? tr("Not feasible. %1").arg(translated(*why))
               : valueSentence(settings.form, settings.terms, settings.level);
}

QString SpaceWords::pointSentence(const SpaceSettings& settings) {
    const auto [x0, p, q] = settings.terms;
    return tr("The point is at x₀ = %1, p = %2 and q = %3.").arg(localNumber(x0), localNumber(p), localNumber(q)) +
           u' ' + verdict(settings);
}

QString SpaceWords::levelName(double level) {
    return tr("Sensitivity = %1").arg(localNumber(level));
}

} // namespace oddscope::ui
