#pragma once

#include "core/sensitivity/closed_forms.h"

#include <QCoreApplication>
#include <QString>

namespace oddscope::ui {

struct Axis3d;
struct SpaceSettings;

/// What the views call the cases and the terms.
class SpaceWords {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::SpaceWords)

public:
    static QString caseName(ClosedCase form);
    /// "x₀", "p" or "q".
    static QString termSymbol(int axis);
    static QString termMeaning(EntryKind kind, int axis);
    static Axis3d termAxis(EntryKind kind, int axis);
    /// Such as "q (1 − p) / x₀".
    static QString valueFormula(ClosedCase form);
    /// "q = p" or "q = 1 − p".
    static QString boundaryFormula(ClosedCase form);
    /// The value with its formula, and whether it is high.
    static QString valueSentence(ClosedCase form, const ClosedTerms& terms, double level);
    /// The point's value, or why it is not feasible.
    static QString verdict(const SpaceSettings& settings);
    /// Its three terms, and then the verdict.
    static QString pointSentence(const SpaceSettings& settings);
    static QString levelName(double level);
};

} // namespace oddscope::ui
