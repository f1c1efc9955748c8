#pragma once

#include "core/base/control.h"
#include "core/inference/elimination_order.h"
#include "core/network/decision_rule.h"

#include <cmath>

namespace oddscope::search {

inline constexpr double logOfZero = -HUGE_VAL;

/// A classifier's scores as a product of factors, to be summed over the hidden variables. It leaves out whatever
/// multiplies all scores by the same positive number, and has already summed out the hidden variables of each small
/// part. It never changes, so threads may share it.
class ScoreModel {
public:
    struct Factor {
        Scope scope;              ///< features and hidden variables, as variables
        std::vector<double> logs; ///< a layer for each joint state of the class variables that it mentions
        std::vector<int> layers;  ///< by joint class state, where its layer starts; empty if it mentions no class
        bool constraint = false;  ///< nothing links it to the class, so only its zeros matter

        /// By joint state of the scope, the first variable slowest.
        const double* logsFor(int classState) const { return logs.data() + (layers.empty() ? 0 : layers[classState]); }
    };

    /// Both must be valid, and outlive the model.
    ScoreModel(const Network& network, const Classifier& classifier, const Control& control);

    const Network& network() const { return network_; }
    const Classifier& classifier() const { return classifier_; }
    const DecisionRule& rule() const { return rule_; }
    const std::vector<Factor>& factors() const { return factors_; }
    /// If not, the logarithm of a score is a plain sum of terms.
    bool hasHiddenVariables() const { return hasHiddenVariables_; }

    int featureCount() const { return static_cast<int>(classifier_.features.size()); }
    int stateCount(int feature) const { return firstSlots_[feature + 1] - firstSlots_[feature]; }
    /// -1 for a variable that is no feature.
    int featureOf(int variable) const { return features_[variable]; }
    /// If not, its state changes neither a decision nor whether an instance is possible.
    bool matters(int feature) const { return matters_[feature]; }

    /// A slot is one state of one feature. They are numbered feature by feature.
    int slot(int feature, int state = 0) const { return firstSlots_[feature] + state; }
    int slotCount() const { return firstSlots_.back(); }

private:
    void addPart(const std::vector<int>& tables, const Control& control);
    void addFactor(const std::vector<int>& axes, std::vector<double> logs, bool constraint);

    const Network& network_;
    const Classifier& classifier_;
    DecisionRule rule_;
    VariableSet isClass_;
    std::vector<int> features_; ///< by variable
    std::vector<int> firstSlots_{0};
    std::vector<bool> matters_;
    std::vector<Factor> factors_;
    bool hasHiddenVariables_ = false;
};

/// The joint class states that each decision stands for.
std::vector<std::vector<std::size_t>> classStatesByDecision(const Network& network, const Classifier& classifier);

/// For each joint state of `walked`, its place in a table over `layout`. A variable that the layout lacks adds nothing.
std::vector<int> offsetsWithin(const Network& network, std::span<const int> walked, std::span<const int> layout);

} // namespace oddscope::search
