#pragma once

#include "core/cases/classified_table.h"

namespace oddscope {

/// How much the protected features matter to the real rows of a table. A row *flips* if giving other states to
/// protected features makes a possible case with another decision. A row with empty cells is decided by its posterior,
/// as everywhere, and a protected feature that it lacks stays unobserved.
struct TableBias {
    /// Other states for a row, with the decision that they give.
    struct Change {
        std::vector<std::pair<int, int>> states; ///< each a feature and its state; no single one can be spared
        int decision = 0;

        int firstFeature() const { return states.front().first; }
    };

    struct Flip {
        int row = 0;
        int line = 0; ///< in the file
        int decision = 0;
        Change change;
        std::vector<Change> alone; ///< one for each protected feature that flips the row by itself
    };

    /// The rows that have one state of a protected feature.
    struct Group {
        int state = unobserved;
        int rows = 0;
        std::vector<int> decisions; ///< by decision, how many get it
    };

    struct OfFeature {
        int feature = 0;
        int flips = 0;             ///< rows that it flips by itself
        std::vector<Group> groups; ///< those that have rows, in the order of the states; `unobserved` comes last
    };

    int rows = 0;      ///< that have a decision
    int undecided = 0; ///< rows that are left out, as they have a bad cell or are impossible
    int unsettled = 0; ///< rows that no single feature flips, and where the combinations were too many to tell
    std::vector<OfFeature> features;
    std::vector<Flip> flips; ///< by all protected features together, in the order of the rows

    /// The row's case, and the same after the change.
    static std::pair<Instance, Instance> casesOf(const ClassifiedTable& table, const Flip& flip);
};

/// Whether the protected features alone can flip one case.
struct CaseBias {
    std::optional<TableBias::Change> change;
    bool known = true; ///< false where none was found, but none was ruled out either
};

/// As for a row of a table. The case must be possible. Where the combinations are many it is searched for `seconds`.
CaseBias biasOfCase(const Project& project, const FeatureSet& protectedFeatures, const Instance& instance,
                    double seconds, const Control& control = Control::none());

/// Needs no diagram, and uses every core.
TableBias measureBias(const ClassifiedTable& table, const FeatureSet& protectedFeatures,
                      const Control& control = Control::none());

} // namespace oddscope
