#pragma once

#include "core/explain/verify/monotonicity.h"
#include "core/explain/verify/probability.h"
#include "core/explain/verify/rules.h"
#include "core/search/search_reasoner.h"

namespace oddscope {

/// The outcome of looking for a pair of instances.
struct PairLookup {
    std::optional<InstancePair> found;
    bool known = true; ///< false where none was found, but none was ruled out either

    bool provenNone() const { return known && !found; }
};

/// As a FeatureEffect, as far as that is known.
struct EffectFinding {
    PairLookup raises;
    PairLookup lowers;

    /// Nothing until both directions are settled.
    std::optional<Effect> kind() const;
    /// effectName(), or else what is known, such as "increasing or mixed".
    Message name() const;
};

struct MonotonicityFinding {
    PairLookup breach;                        ///< as Monotonicity::counterexample
    std::optional<std::vector<int>> reversed; ///< as in Monotonicity; also nothing unless `reversalKnown`
    bool reversalKnown = true;
};

struct RuleFinding {
    Lookup exception;
    bool vacuous = false; ///< proven: no possible instance meets the condition
    /// As in a RuleVerdict. Only a diagram gives them.
    std::optional<Count> covered;
    std::optional<Count> exceptions;
};

/// Answers questions about all the instances of a classifier. Every engine means the same by each answer. The search
/// says where it does not know, also at a limit of time or memory. A verifier serves one thread at a time.
class Verifier {
public:
    using EffectListener = std::function<void(const std::vector<EffectFinding>&)>;

    Verifier() = default;
    virtual ~Verifier() = default;
    Verifier(const Verifier&) = delete;
    Verifier& operator=(const Verifier&) = delete;

    /// By decision, the sum of P(x) over its instances. The search samples them.
    virtual std::vector<Probability> probabilities(const Control& control) = 0;
    /// By feature. Where this takes a while, `early` gets what is known so far.
    virtual std::vector<EffectFinding> effects(const Control& control, const EffectListener& early = {}) = 0;
    /// `effects` are this verifier's.
    virtual MonotonicityFinding monotonicity(const std::vector<EffectFinding>& effects, const Control& control) = 0;
    /// Throws InputError as checkRule() does.
    virtual RuleFinding rule(const IfThenRule& rule, const Control& control) = 0;
    /// As findBias().
    virtual PairLookup bias(const FeatureSet& protectedFeatures, const Control& control) = 0;
    /// As findBiasOfDecision().
    virtual PairLookup biasOfDecision(const FeatureSet& protectedFeatures, const Instance& whole,
                                      const Control& control) = 0;
};

/// What the effects alone show: a single change that lowers the decision, and whether reversing is hopeless.
MonotonicityFinding monotonicityAtAGlance(const std::vector<EffectFinding>& effects);

/// The protected variables of a project that are features, as features.
FeatureSet protectedFeaturesOf(const Project& project);

/// Someone waits for these answers, and a question that is open after so long seldom closes.
inline constexpr SearchOptions verifyingOptions{.seconds = 10};

/// Reads `diagram` where there is one, and searches where it is null, for `options.seconds` on each question. What it
/// is made from must outlive it.
std::unique_ptr<Verifier> makeVerifier(const Network& network, const Classifier& classifier, const Diagram* diagram,
                                       const SearchOptions& options = verifyingOptions);

} // namespace oddscope
