#pragma once

#include "core/lessons/materials.h"
#include "core/lessons/scene_words.h"

namespace oddscope::lessons {

/// What a scene says about the classifier and the question at hand, as against which views show them. It holds what
/// earlier steps have set, so that a step is the same however it is reached.
struct Situation {
    SharedProject example; ///< what the lesson works on; null while it has named nothing
    bool usersOwn = false; ///< it is the project that was open
    bool compiled = false;
    double threshold = 0.5; ///< overrules the example's
    Evidence evidence;
    std::vector<Observation> target; ///< empty for the decision
    std::optional<TableEntry> entry;
    std::optional<double> movedTo; ///< a preview of the entry

    /// These two throw InputError where there is none yet.
    const Project& project() const;
    Classifier classifier() const;

    bool operator==(const Situation&) const = default;
};

/// The words of the actions that change a situation.
std::vector<std::string> situationActions();
/// Applies one of those. Throws InputError.
void apply(const Action& action, Situation& situation, Materials& materials);

/// The lines that lead to `situation` from the line that opens its example.
std::vector<std::string> spellSituation(const Situation& situation);

} // namespace oddscope::lessons
