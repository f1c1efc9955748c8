#pragma once

#include "core/diagram/counting.h"
#include "core/explain/set_family.h"
#include "core/inference/inference.h"

#include <climits>

namespace oddscope {

/// What a Reasoner says about one instance. Each part tells how much of it is proven.

enum class Engine {
    Diagram, ///< reads the compiled diagram
    Search   ///< works on the network
};

/// Besides a decision or `impossible`, an instance can stand in these two ways.
inline constexpr int stillOpen = -2; ///< its possible completions reach several decisions
inline constexpr int notKnown = -3;

/// The fewest observed features that must change to reach another decision, as far as that is known.
struct Robustness {
    static constexpr int endless = INT_MAX;

    int least = 1;      ///< `endless` where the decision is proven constant
    int most = endless; ///< the size of a change that has been found

    /// Nothing stands for a constant decision.
    static Robustness exactly(std::optional<int> value) { return {value.value_or(endless), value.value_or(endless)}; }
    bool isSettled() const { return least == most; }
    bool isConstant() const { return least == endless; }
    /// Where it is settled and the decision is not constant.
    std::optional<int> number() const { return isSettled() && !isConstant() ? std::optional(least) : std::nullopt; }
    bool operator==(const Robustness&) const = default;
};

/// The least that is worth saying about an instance.
struct Gist {
    /// Of a whole instance, or the one that a partial instance guarantees; or `impossible`, `stillOpen` or `notKnown`.
    /// The rest is filled in only when hasReasons().
    int decision = notKnown;
    Robustness robustness;
    FeatureSet reason; ///< always proven sufficient
    bool provenMinimal = false;
    bool provenShortest = false;

    bool hasReasons() const { return decision >= 0; }
};

/// The explanations of one kind that have been found, shortest first. All but the first are proven minimal.
class Reasons {
public:
    /// Returns whether it wants more.
    using Visit = std::function<bool(const FeatureSet&)>;
    /// Streams the sets. Any thread may call it.
    using Source = std::function<void(const Visit&, const Control&)>;

    Reasons() = default;
    Reasons(Source source, Count count) : source_(std::move(source)), count_(std::move(count)) {}
    explicit Reasons(SetFamily family);
    explicit Reasons(std::vector<FeatureSet> sets);

    const Count& count() const { return count_; }
    void forEach(const Visit& visit, const Control& control = Control::none()) const;
    std::vector<FeatureSet> first(std::size_t most, const Control& control = Control::none()) const;

    bool complete = false;       ///< there are no others
    bool provenShortest = false; ///< none is shorter than the first
    bool provenMinimal = true;   ///< the first has no feature to spare

private:
    Source source_;
    Count count_;
};

/// In how many of an instance's sufficient reasons a feature occurs.
enum class Role { Every, Some, None, Unknown };

/// A possible instance with its decision.
struct DecidedInstance {
    Instance instance;
    int decision = 0;
    bool operator==(const DecidedInstance&) const = default;
};

/// The outcome of looking for an instance.
struct Lookup {
    std::optional<DecidedInstance> found;
    bool known = true; ///< false where none was found, but none was ruled out either

    bool provenNone() const { return known && !found; }
};

struct Answer : Gist {
    Engine engine = Engine::Diagram;
    Instance instance;
    Classification classification;       ///< from the posterior, which decides a partial instance too
    std::optional<Outcomes> completions; ///< nothing where they are not known
    Reasons sufficient;
    Reasons contrastive;
    Reasons minimumCardinality; ///< only a whole instance has them
    Instance baselines;         ///< of those
    std::vector<Role> roles;    ///< by feature
    /// Instances with other decisions that the engine met on its way, and that may be hard to find again.
    std::vector<DecidedInstance> counterexamples;
    bool cutShort = false; ///< a limit stopped the work before it had what was asked for
};

} // namespace oddscope
