#pragma once

#include "core/sensitivity/propositions.h"
#include "core/sensitivity/tuning.h"
#include "ui/document/compilation.h"
#include "ui/jobs/derived.h"

#include <QStringList>

namespace oddscope::ui {

class Document;
struct Selection;

/// All that is known about one target under one body of evidence. It is of Document::project(),
/// so it stands still during a preview.
struct Study {
    ProjectPtr project;
    Evidence evidence;
    Target target;
    std::vector<std::string> names; ///< of the variables
    QStringList decisionNames;
    SensitivityAnalysis analysis;
    DecisionAnalysis decision;
    std::optional<Message> failedCondition; ///< of the paper's propositions
    std::vector<ClosedEntry> closedEntries;
    bool withoutCertain = false; ///< the analysis lacks the entries that are 0 or 1

    const Network& network() const { return project->network; }
    const Classifier& classifier() const { return project->classifier; }
    QString targetName() const;
    QString nameOf(const TableEntry& entry) const;
    /// The entry must be one that can move.
    const EntrySensitivity& itemOf(const TableEntry& entry) const;
    /// The selected entry, or else the selected variable's most sensitive one, or else the most sensitive of all.
    /// Null if no entry can move.
    const EntrySensitivity* currentItem(const Selection& selection) const;
};
using StudyPtr = std::shared_ptr<const Study>;

/// Keeps the Study that the sensitivity views share, and works only when one of them asks.
class StudySource : public Derived<Study> {
    Q_OBJECT

public:
    StudySource(Document& document, QObject* parent);

    Document& document() const { return document_; }
    /// Starts the work if the Document has moved on. Until that ends the last study stays, provided that its entries
    /// are still numbered as the Document's.
    StudyPtr ask();
    bool upToDate() const { return current() != nullptr; }
    /// Why there is no study; empty while one is on its way.
    QString problem() const;

    /// Whether every ranking does without the entries that are 0 or 1.
    bool leavesOutCertain() const { return withoutCertain_; }
    void setLeavesOutCertain(bool leftOut);

signals:
    void certainChanged();

private:
    Document& document_;
    bool withoutCertain_ = false;
    Derived<QString> conflict_; ///< of the findings, where the study has failed
};

/// The sensitivity value, with a mark if it is high.
QString markedValue(const EntrySensitivity& item);
/// A table entry's value, with as many digits as tell it from 0 and 1.
QString entryNumber(double x);

} // namespace oddscope::ui
