#include "core/lessons/marking.h"

#include "core/formats/text.h"

#include <algorithm>

namespace oddscope::lessons {

int Marks::points() const {
    int sum = 0;
    for (const Mark& mark : exercises) {
        sum += mark.points();
    }
    return sum;
}

int Marks::outOf() const {
    int sum = 0;
    for (const Mark& mark : exercises) {
        sum += mark.outOf;
    }
    return sum;
}

Marks blankMarks(const Script& script) {
    Marks marks;
    for (const Step& step : script.steps) {
        if (step.exercise) {
            marks.exercises.push_back({step.title, step.exercise->points});
        }
    }
    return marks;
}

Marker::Marker(Script script) : script_(std::move(script)) {
    for (const Step& step : script_.steps) {
        if (step.exercise) {
            questions_.push_back(fingerprintOf(*step.exercise));
            examiners_.push_back(std::make_unique<Examiner>(*step.exercise));
        }
    }
}

Marks Marker::mark(const AnswerSheet& sheet, const Control& control) {
    const auto asked = [&](const SavedAnswer& saved) { return std::ranges::count(questions_, saved.question) > 0; };
    if (sheet.lesson != script_.title && std::ranges::none_of(sheet.answers, asked)) {
        throw InputError(message("These are answers to another lesson, “%1”.", excerpt(sheet.lesson)));
    }
    Marks marks = blankMarks(script_);
    std::vector<SavedAnswer> left = sheet.answers;
    const auto take = [&](std::size_t index, const auto& fits) {
        Mark& mark = marks.exercises[index];
        const auto saved = std::ranges::find_if(left, fits);
        if (mark.judgement || saved == left.end()) {
            return;
        }
        if (saved->question != questions_[index]) {
            marks.notes.push_back(message("“%1” has changed since it was answered.", mark.step));
        }
        mark.answer = saved->answer;
        left.erase(saved);
        try {
            mark.judgement = examiners_[index]->judge(mark.answer, control);
        } catch (const InputError& error) {
            mark.judgement = {Judgement::Outcome::Wrong, error.cause()};
            marks.notes.push_back(message("The answer to “%1” cannot be read.", mark.step));
        }
        if (mark.judgement->outcome == Judgement::Outcome::NotKnown) {
            marks.notes.push_back(message("The answer to “%1” could not be judged, and has no points yet.", mark.step));
        }
    };
    // By the question first, so that steps may be renamed, renumbered or translated.
    for (const auto& [byQuestion, byTitle] : {std::pair(true, true), {true, false}, {false, true}}) {
        for (std::size_t index = 0; index < questions_.size(); ++index) {
            take(index, [&, question = byQuestion, title = byTitle](const SavedAnswer& saved) {
                return (!question || saved.question == questions_[index]) &&
                       (!title || saved.step == marks.exercises[index].step);
            });
        }
    }
    for (const SavedAnswer& saved : left) {
        marks.notes.push_back(message("The lesson has no exercise “%1”.", excerpt(saved.step)));
    }
    return marks;
}

} // namespace oddscope::lessons
