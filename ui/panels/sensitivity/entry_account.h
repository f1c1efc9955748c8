#pragma once

#include "ui/panels/sensitivity/study.h"

#include <QCoreApplication>

namespace oddscope::ui {

/// An entry's function in words and formulas: its admissible deviation, and the case of the paper's propositions that
/// applies with its numbers filled in, or else the condition that fails.
class EntryAccount {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::EntryAccount)

public:
    /// The entry must be one of the study's.
    EntryAccount(const Study& study, const TableEntry& entry);

    /// The formula comes with one link if the entry is a point in the paper's space.
    QString html(bool withFormula) const;

private:
    QString deviation() const;
    QString proposition(const ClosedEntry& closed) const;
    QString generalForm(const QString& reason) const;
    static QString caseName(ClosedCase form);

    const Study& study_;
    const EntrySensitivity& item_;
};

} // namespace oddscope::ui
