#pragma once

#include "core/network/project.h"
#include "core/search/search_reasoner.h"

namespace oddscope {

/// On what terms one feature may be changed.
struct ChangeTerms {
    Freedom freedom = Freedom::Any;
    double cost = 1; ///< positive; paid once, however far the feature moves

    bool operator==(const ChangeTerms&) const = default;
};

/// By feature, what the project says. A protected feature is locked until the user says otherwise.
std::vector<ChangeTerms> changeTerms(const Project& project);

struct RecourseQuestion {
    Instance instance;              ///< must be whole
    std::vector<ChangeTerms> terms; ///< by feature; none means that every feature is free and costs 1
    std::optional<int> wanted;      ///< a decision; by default any other
    std::size_t listed = 10;
};

/// Throws InputError for a partial instance, or a cost out of range.
void validate(const Network& network, const Classifier& classifier, const RecourseQuestion& question);

/// One way to a wanted decision.
struct Remedy {
    FeatureSet features; ///< those that change
    Instance instance;   ///< after the change, with each feature moved no further than it must be
    int decision = 0;
    double posterior = 0; ///< of that decision
    double cost = 0;
};

struct Recourse {
    Engine engine = Engine::Diagram;
    int decision = impossible; ///< of the instance as it is; an impossible one gets no remedies
    /// The cheapest first. Each is allowed and works, and none changes all the features of another. Where the instance
    /// has the wanted decision already, the only one is empty.
    std::vector<Remedy> remedies;
    double leastCost = 0;        ///< proven: nothing cheaper works; infinite where nothing does
    bool provenCheapest = false; ///< of the first remedy or, without one, that there is no way
    bool complete = false;       ///< there are no others
    bool cutShort = false;       ///< a limit stopped the work before it had what was asked for

    bool provenNone() const { return provenCheapest && remedies.empty(); }
};

/// Reads `diagram` where there is one, and searches where it is null. At a limit the result is what has been found by
/// then. Throws InputError for a question that is not valid.
Recourse findRecourse(const Network& network, const Classifier& classifier, const Diagram* diagram,
                      const RecourseQuestion& question, const SearchOptions& options = {},
                      const Control& control = Control::none());

} // namespace oddscope
