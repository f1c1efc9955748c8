#pragma once

#include "core/lessons/situation.h"

namespace oddscope::lessons {

enum class Task {
    FindInstance,
    SelectSufficient,
    SelectShortestSufficient,
    SelectMinimumCardinality,
    SelectContrastive,
    MoveEntry, ///< until the decision changes
    TypePosterior,
    TypeRobustness,
    TypeSensitivity,
    TypeInstanceCount,
};

inline bool asksForFeatures(Task task) {
    return task >= Task::SelectSufficient && task <= Task::SelectContrastive;
}
inline bool asksForNumber(Task task) {
    return task >= Task::TypePosterior;
}

/// A question that holds no answer: the Examiner works that out.
struct Exercise {
    Task task = Task::FindInstance;
    Situation situation;
    std::optional<int> decision;   ///< of the instance to find, or of the instances to count
    std::optional<int> robustness; ///< of the instance to find
    std::optional<double> within;  ///< how far a number may be off, or an entry go past the change of decision
    int points = 1;

    bool operator==(const Exercise&) const = default;
};

/// Reads the lines of the block that starts at `block`, in the step's situation. Throws FileError, also for a question
/// that makes no sense there.
Exercise exerciseOf(const std::vector<Action>& lines, const Situation& situation, const Place& block);

/// Sixteen hexadecimal digits that change with whatever can change the right answers, and with little else.
std::string fingerprintOf(const Exercise& exercise);

} // namespace oddscope::lessons
