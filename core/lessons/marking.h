#pragma once

#include "core/lessons/answer_sheet.h"
#include "core/lessons/examiner.h"
#include "core/lessons/script.h"

namespace oddscope::lessons {

/// How one exercise was answered.
struct Mark {
    std::string step;
    int outOf = 0;
    std::string answer;
    std::optional<Judgement> judgement; ///< nothing where there is no answer

    int points() const { return judgement && judgement->isRight() ? outOf : 0; }
};

struct Marks {
    std::vector<Mark> exercises; ///< in the lesson's order
    std::vector<Message> notes;  ///< what whoever marks should look at

    int points() const;
    int outOf() const;
};

/// A mark without an answer for each exercise.
Marks blankMarks(const Script& script);

/// Marks one sheet after another against a lesson.
class Marker {
public:
    explicit Marker(Script script);

    /// Throws InputError for the answers to another lesson.
    Marks mark(const AnswerSheet& sheet, const Control& control = Control::none());

private:
    Script script_;
    std::vector<std::string> questions_;               ///< by exercise
    std::vector<std::unique_ptr<Examiner>> examiners_; ///< likewise
};

} // namespace oddscope::lessons
