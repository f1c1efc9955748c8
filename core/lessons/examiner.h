#pragma once

#include "core/base/control.h"
#include "core/lessons/exercise.h"

namespace oddscope {
class Diagram;
class Reasoner;
struct Answer;
} // namespace oddscope

namespace oddscope::lessons {

struct Judgement {
    enum class Outcome { Right, Wrong, NotKnown };

    Outcome outcome = Outcome::NotKnown;
    Message why; ///< it never gives the answer away; its pattern is empty for a right one

    bool isRight() const { return outcome == Outcome::Right; }
};

/// Answers are text, by names, so that a person can read a saved one. A number is as it was typed, with a decimal
/// point; features are as spellVariables() writes them.
std::string spellInstanceAnswer(const Project& project, const Instance& instance);
/// The move of one entry that leads from `before` to `after`, which must have the same variables and states. It is
/// told as a move of `likely` where that fits. Throws InputError if nothing has moved, or more than one entry.
std::string spellMoveAnswer(const Network& before, const Network& after, const std::optional<TableEntry>& likely = {});

/// Judges answers to one exercise by the definitions, and keeps for the next what it has had to work out.
class Examiner {
public:
    /// A classifier of up to `mostCompiled` instances is compiled, and a larger one is searched.
    explicit Examiner(Exercise exercise, double mostCompiled = 1e5);
    ~Examiner();
    Examiner(const Examiner&) = delete;
    Examiner& operator=(const Examiner&) = delete;

    /// Throws InputError for text that is no answer to such a question, and otherwise only what `control` throws.
    Judgement judge(std::string_view answer, const Control& control = Control::none());

private:
    Judgement judgeInstance(std::string_view answer, const Control& control);
    /// False only where it is proven that no instance is of the kind to find.
    bool mayHaveInstance(const Control& control);
    Judgement judgeFeatures(std::string_view answer, const Control& control);
    Judgement judgeSufficient(const std::vector<int>& features, const Control& control);
    Judgement judgeContrastive(const std::vector<int>& features, const Control& control);
    Judgement judgeMinimumCardinality(const std::vector<int>& features, const Control& control);
    Judgement judgeMove(std::string_view answer, const Control& control) const;
    Judgement judgeReal(std::string_view answer, const Control& control) const;
    Judgement judgeCount(std::string_view answer, const Control& control);

    /// Whether a possible instance gets another decision when only these features may change; nothing if not known.
    std::optional<bool> canOverturn(const std::vector<int>& free, const Control& control);
    bool isSmall() const;
    const Diagram& diagram(const Control& control);
    Reasoner& reasoner(const Control& control);
    /// Of the scene's instance.
    const Answer& explanation(const Control& control);

    Exercise exercise_;
    const Network& network_;
    Classifier classifier_;
    double mostCompiled_;
    std::unique_ptr<Diagram> diagram_;
    std::unique_ptr<Reasoner> reasoner_;
    std::unique_ptr<Answer> explanation_;
    std::optional<bool> mayHaveInstance_;
};

} // namespace oddscope::lessons
