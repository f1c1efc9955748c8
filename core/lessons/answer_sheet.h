#pragma once

#include "core/lessons/materials.h"

namespace oddscope::lessons {

inline constexpr const char* answersExtension = "answers";

struct SavedAnswer {
    std::string step;     ///< its title
    std::string question; ///< the fingerprintOf() its exercise when it was answered
    std::string answer;   ///< as the Examiner reads it

    bool operator==(const SavedAnswer&) const = default;
};

/// What a learner hands in. It holds no score, since whoever marks it judges every answer again.
struct AnswerSheet {
    std::string lesson; ///< its title
    std::string learner;
    std::vector<SavedAnswer> answers;
    SharedProject project; ///< only for a lesson on the project that was open
};

std::string answerSheetText(const AnswerSheet& sheet);
/// Throws FileError.
AnswerSheet parseAnswerSheet(std::string_view bytes, const std::string& fileName);

} // namespace oddscope::lessons
