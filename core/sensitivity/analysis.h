#pragma once

#include "core/network/classifier.h"
#include "core/sensitivity/function.h"

namespace oddscope {

/// The event whose posterior is studied: that all of these states hold.
using Target = std::vector<Observation>;

/// The positive state under a threshold, and otherwise the most probable joint class state.
Target defaultTarget(const Network& network, const Classifier& classifier, const Evidence& evidence,
                     const Control& control = Control::none());

/// The decision whose posterior is the target's, if there is one.
std::optional<int> decisionOfTarget(const Network& network, const Classifier& classifier, const Target& target);

/// A sensitivity value above this is high.
inline constexpr double highSensitivity = 1;

struct EntrySensitivity {
    TableEntry entry;
    double x0 = 0;
    double derivative = 0; ///< f'(x0); exactly 0 for an entry with no effect
    SensitivityFunction function;

    double value() const { return derivative < 0 ? -derivative : derivative; }
    /// A value of exactly 1 is common, and rounding must not make it high.
    bool isHigh() const { return value() > highSensitivity * (1 + tieTolerance); }
};

struct SensitivityAnalysis {
    double posterior = 0;
    /// Every entry that can move, which is those of variables with several states; the largest value first.
    std::vector<EntrySensitivity> entries;

    /// The leading entries, which have an effect.
    std::span<const EntrySensitivity> effective() const;
};

/// The sensitivity function of every entry, from one forward pass and a backward pass each for the target and its
/// opposite. Throws InputError if the evidence is impossible.
SensitivityAnalysis analyseSensitivity(const Network& network, const Target& target, const Evidence& evidence,
                                       const Control& control = Control::none());

/// For each variable, its entry with the largest value; null where none has an effect.
std::vector<const EntrySensitivity*> largestByVariable(const Network& network, const SensitivityAnalysis& analysis);

/// A bar of a tornado chart: the posterior with an entry lowered and raised.
struct Swing {
    const EntrySensitivity* item = nullptr;
    double lowered = 0;
    double raised = 0;
};

/// The widest swings, widest first, when each entry moves by `spread` either way, or as far as it can. A row of two
/// states is listed once.
std::vector<Swing> widestSwings(const Network& network, const SensitivityAnalysis& analysis, double spread,
                                std::size_t most);

/// Throws InputError if every one of these probabilities, which sum to that of the evidence, is zero.
void requirePossible(std::span<const Scaled> joint);

} // namespace oddscope
