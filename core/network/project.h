#pragma once

#include "core/network/classifier.h"

namespace oddscope {

struct NamedInstance {
    std::string name;
    std::vector<Observation> observations;

    bool operator==(const NamedInstance&) const = default;
};

/// "If every condition holds, then the decision is this one."
struct IfThenRule {
    std::vector<Observation> conditions; ///< several for one variable mean any of those states
    /// A state for each class variable. Kept as states, not as a decision, so that it survives edits.
    std::vector<Observation> conclusion;
    bool negated = false; ///< the conclusion is any decision but that one

    bool operator==(const IfThenRule&) const = default;
};

/// How the numbers in a column of cases map to a variable's states: state i is cuts[i-1] <= number < cuts[i].
struct Intervals {
    int variable = 0;
    std::vector<double> cuts;

    bool operator==(const Intervals&) const = default;
};

/// Which changes of a feature may be advised.
enum class Freedom { Any, OnlyUp, OnlyDown, Locked };

/// What the user has said about observing one feature, and about changing it.
struct FeatureTerms {
    int variable = 0;
    double testCost = 1;
    double changeCost = 1;
    std::optional<Freedom> freedom; ///< until it is set, a protected feature is locked and any other is free

    bool operator==(const FeatureTerms&) const = default;
};

/// A text that stands for a state wherever the variable's column of a table has it.
struct CellAlias {
    Observation meaning;
    std::string text;

    bool operator==(const CellAlias&) const = default;
};

/// What the user was looking at when the project was saved. No answer of the command line depends on it.
struct WorkInHand {
    std::vector<Observation> findings;
    std::vector<Observation> example; ///< states of an example instance, which nobody observed
    std::string casesFile;            ///< the open table of cases; a relative path starts at the project's folder
    std::string casesEncoding;        ///< of that table, if the user has named one
    std::string casesSheet;           ///< likewise, for a workbook
    std::string casesDecimalMark;     ///< likewise: "." or ","
    /// Likewise: how many rows the header has, and the marks for missing values.
    std::optional<int> casesHeaderRows;
    std::optional<std::vector<std::string>> casesMissing;

    bool operator==(const WorkInHand&) const = default;
};

/// Everything that a user saves. All indices are variables and states of `network`.
struct Project {
    Network network;
    Classifier classifier;              ///< has no class when the project comes from a plain network file
    std::vector<Observation> baselines; ///< the user's choices for MC explanations; other features keep the default
    std::vector<NamedInstance> instances;
    std::vector<IfThenRule> rules;
    std::vector<int> protectedFeatures;
    std::vector<int> featureOrder; ///< the user's order for the diagram, top first; empty leaves it to the compiler
    std::vector<Intervals> intervals;
    WorkInHand inHand;
    std::vector<FeatureTerms> terms;
    std::vector<CellAlias> aliases;

    bool operator==(const Project&) const = default;
};

} // namespace oddscope
