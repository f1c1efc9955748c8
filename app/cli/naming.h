#pragma once

#include "app/cli/output.h"
#include "core/explain/verify/probability.h"
#include "core/reasoner/answer.h"

namespace oddscope::cli {

/// How every command writes features, their states and decisions.
class Naming {
public:
    /// Both must outlive it.
    Naming(const Network& network, const Classifier& classifier);

    const Variable& variable(int feature) const { return network_[classifier_.features[feature]]; }
    const std::string& feature(int feature) const { return variable(feature).name; }
    std::vector<std::string> features(const FeatureSet& features) const;

    /// Such as "Age=old, Income=low".
    std::string statesText(const FeatureSet& features, const Instance& states) const;
    /// An unobserved feature gets null.
    Json statesAsJson(const FeatureSet& features, const Instance& states) const;
    Json statesAsJson(const Instance& states) const;

    const std::vector<std::string>& decisions() const { return decisions_; }
    const std::string& decision(int decision) const { return decisions_[decision]; }
    /// Null for `impossible`.
    Json decisionAsJson(int decision) const;

private:
    const Network& network_;
    const Classifier& classifier_;
    std::vector<std::string> decisions_;
};

const char* wordFor(Engine engine);
/// Null if there is no number.
Json robustnessAsJson(const Robustness& robustness);
Json robustnessBoundsAsJson(const Robustness& robustness);

/// It never rounds to 0% or 100% what is not.
std::string percentText(double probability);
/// Such as "96.2% ± 0.8% (2000 draws, seed 1)".
std::string estimateText(const Probability& probability, std::uint64_t seed);
Json probabilityAsJson(const Probability& probability);
/// With the seed too.
Json estimateAsJson(const Probability& probability, std::uint64_t seed);

} // namespace oddscope::cli
