#pragma once

#include "core/inference/inference.h"
#include "ui/document/change.h"
#include "ui/document/compilation.h"
#include "ui/document/instance_history.h"
#include "ui/document/setting.h"
#include "ui/jobs/derived.h"

namespace oddscope::ui {

class Document;

/// A table of cases on disk.
struct TableFile {
    QString path;        ///< empty for no table
    QString encoding;    ///< empty unless the user has named one
    QString sheet;       ///< likewise, for a workbook
    QString decimalMark; ///< likewise: "." or ","
    /// Likewise, as in TableOptions.
    std::optional<int> headerRows;
    std::optional<std::vector<std::string>> missing;

    bool operator==(const TableFile&) const = default;
};

/// The row of a table that an instance was taken from.
struct CaseOrigin {
    QString fileName;
    int line = 0;
    QString trueClass;  ///< empty where the table does not say
    ProjectPtr project; ///< that the row was read for
    Instance instance;
};

/// What a Document is being asked about: the present instance, the target of a sensitivity analysis, and the table of
/// cases. Changing it is never an edit, though another table counts as unsaved work. It follows variables and states
/// through edits.
class Subject {
public:
    explicit Subject(Document& document);

    /// A state or `unobserved` for every variable.
    const Evidence& evidence() const { return history_.evidence(); }
    /// These setters are for the user's own acts: what they set are findings, and Back takes it back.
    void setEvidence(Evidence evidence);
    void observe(int variable, int state);
    /// Several at once, as one step. The rest of an example stays an example.
    void observeAll(const std::vector<Observation>& observations);
    void clearEvidence();
    /// The features' part of the evidence. Setting it leaves the rest as it is.
    Instance instance() const;
    void setInstance(const Instance& instance);
    bool instanceIsWhole() const;

    /// evidence() is the user's findings and the states of an example, which a compile offers only while there is no
    /// finding at all.
    const Evidence& findings() const { return history_.findings(); }
    std::vector<Observation> exampleStates() const { return observedIn(history_.example()); }
    /// The findings on variables that are not features. The classifier does not see them; inference does.
    std::vector<Observation> otherFindings() const;
    void clearOtherFindings();

    /// Back through the earlier instances for a negative number, and forward again for a positive one.
    bool canMoveInHistory(int steps) const { return history_.canMove(steps); }
    void moveInHistory(int steps);

    /// Of instance(), under Document::effective(). While classifying() it is the answer from just before. It is null
    /// when classificationProblem() says why, and before the first answer.
    std::shared_ptr<const Classification> classification() const { return classification_.latest(); }
    bool classifying() const { return classification_.running(); }
    QString classificationProblem() const;

    /// The joint state whose posterior the sensitivity views study; empty leaves the choice to them.
    const std::vector<Observation>& target() const { return target_; }
    void setTarget(std::vector<Observation> target);

    Setting<TableFile> table;
    TableFile tableFile() const { return table.value().value_or(TableFile()); }

    Setting<CaseOrigin> caseRow;
    /// caseRow while its features and its instance are the present ones, and with its true class while the decisions
    /// are.
    std::optional<CaseOrigin> presentRow() const;

private:
    friend class Document;

    WorkInHand toSave() const;
    void restore(const WorkInHand& saved);
    /// These three bring it up to date with the project, and say what that has changed.
    Changes followEdit(const Project& before, Changes changes);
    Changes offerExample(const Instance& partial, const Instance& whole);
    Changes classify();
    /// What a compile is to complete into an example; empty when none may be offered.
    Instance exampleToComplete() const;
    Changes setExample(const Instance& states);
    /// Keeps the example to the features, so that it never counts as other evidence.
    Changes trimExample();
    void visit(Evidence findings, Evidence example);

    Document& document_;
    InstanceHistory history_;
    std::vector<Observation> target_;
    Derived<Classification> classification_;
};

} // namespace oddscope::ui
