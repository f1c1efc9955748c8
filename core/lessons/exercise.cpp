#include "core/lessons/exercise.h"

#include "core/formats/text.h"

#include <algorithm>
#include <cstdint>

namespace oddscope::lessons {
namespace {

struct TaskForm {
    Task task;
    std::string verb;
    std::string object;
    std::vector<std::string> options; ///< besides "points"
};

const std::vector<TaskForm>& taskForms() {
    using enum Task;
    static const std::vector<TaskForm> all = {{FindInstance, "find", "instance", {"decision", "robustness"}},
                                              {SelectSufficient, "select", "pi", {}},
                                              {SelectShortestSufficient, "select", "shortest pi", {}},
                                              {SelectMinimumCardinality, "select", "mc", {}},
                                              {SelectContrastive, "select", "contrastive", {}},
                                              {MoveEntry, "move", "entry", {"within"}},
                                              {TypePosterior, "type", "posterior", {"within"}},
                                              {TypeRobustness, "type", "robustness", {}},
                                              {TypeSensitivity, "type", "sensitivity", {"within"}},
                                              {TypeInstanceCount, "type", "count", {"decision"}}};
    return all;
}

const TaskForm& formOf(const Action& action) {
    requireKnown(action, {"find", "select", "move", "type"});
    std::vector<const TaskForm*> forms;
    std::vector<std::string> objects;
    for (const TaskForm& form : taskForms()) {
        if (form.verb == action.word) {
            forms.push_back(&form);
            objects.push_back(form.object);
        }
    }
    return *forms[oneOf(action.value, objects)];
}

int decisionIn(const Situation& situation, const std::string& value) {
    const std::vector<std::string> names = decisionNames(situation.project().network, situation.classifier());
    const auto exact = std::ranges::find(names, nameIn(value)); // two may differ in their case alone
    return static_cast<int>(exact != names.end() ? exact - names.begin() : oneOf(nameIn(value), names));
}

void setOption(Exercise& exercise, const Action& option) {
    if (option.word == "decision") {
        exercise.decision = decisionIn(exercise.situation, option.value);
    } else if (option.word == "robustness") {
        const int features = static_cast<int>(exercise.situation.classifier().features.size());
        exercise.robustness = wholeNumberIn(option.value, 1, features);
    } else if (option.word == "within") {
        exercise.within = numberIn(option.value, 1e-9, exercise.task == Task::TypeSensitivity ? 1000 : 1);
    } else {
        exercise.points = wholeNumberIn(option.value, 0, 100);
    }
}

void requireSense(const Exercise& exercise) {
    const Situation& situation = exercise.situation;
    const Network& network = situation.project().network;
    const Classifier classifier = situation.classifier();
    validate(network, classifier);
    if (exercise.task == Task::FindInstance && !exercise.decision && !exercise.robustness) {
        throw InputError(message("Say which instance to find, with a line “decision:” or “robustness:”."));
    }
    if (exercise.task == Task::TypeInstanceCount && !exercise.decision) {
        throw InputError(message("Say which instances to count, with a line “decision:”."));
    }
    if (exercise.task == Task::TypeSensitivity && !situation.entry) {
        throw InputError(message("This exercise needs an “entry:” in its scene."));
    }
    if (situation.movedTo) {
        throw InputError(message("The scene of an exercise cannot “move:” an entry."));
    }
    if (asksForFeatures(exercise.task) || exercise.task == Task::TypeRobustness) {
        for (const int variable : classifier.features) {
            if (situation.evidence[variable] == unobserved) {
                throw InputError(message("This exercise needs a whole instance, but its scene gives no state to %1.",
                                         network[variable].name));
            }
        }
    }
}

/// FNV-1a, since std::hash may differ between the learner's machine and the lecturer's.
class Digest {
public:
    void add(std::string_view text) {
        for (const char letter : text) {
            mix(static_cast<unsigned char>(letter));
        }
        mix(0);
    }
    void add(double number) { add(formatNumber(number)); }
    void addAll(const auto& items) {
        for (const auto& item : items) {
            add(item);
        }
        mix(1);
    }
    std::string text() const {
        std::string digits;
        for (unsigned shift = 0; shift < 64; shift += 4) {
            digits += "0123456789abcdef"[(state_ >> shift) & 15U];
        }
        return digits;
    }

private:
    void mix(unsigned byte) { state_ = (state_ ^ byte) * 0x100000001b3U; }
    std::uint64_t state_ = 0xcbf29ce484222325U;
};

} // namespace

Exercise exerciseOf(const std::vector<Action>& lines, const Situation& situation, const Place& block) {
    Place place = block;
    try {
        if (lines.empty()) {
            throw InputError(message("An exercise starts with its task, such as “select: pi”."));
        }
        place.line = lines.front().line;
        const TaskForm& form = formOf(lines.front());
        Exercise exercise{form.task, situation};
        std::vector<std::string> allowed = form.options;
        allowed.emplace_back("points");
        for (auto option = lines.begin() + 1; option != lines.end(); ++option) {
            place.line = option->line;
            requireKnown(*option, allowed);
            if (std::ranges::count(lines.begin(), option, option->word, &Action::word) > 0) {
                throw InputError(message("%1 is given twice.", option->word));
            }
            setOption(exercise, *option);
        }
        place.line = lines.front().line;
        requireSense(exercise);
        return exercise;
    } catch (const InputError& error) {
        throw FileError(place, error.cause());
    }
}

std::string fingerprintOf(const Exercise& exercise) {
    const Situation& situation = exercise.situation;
    const Project& project = situation.project();
    const Classifier classifier = situation.classifier();
    const TaskForm& form = *std::ranges::find(taskForms(), exercise.task, &TaskForm::task);
    Digest digest;
    digest.addAll(std::vector{form.verb, form.object});
    digest.addAll(std::vector<double>{1.0 * exercise.decision.value_or(-1), 1.0 * exercise.robustness.value_or(-1),
                                      exercise.within.value_or(-1)});
    for (const Variable& variable : project.network.variables) {
        digest.add(variable.name);
        digest.addAll(variable.states);
        digest.addAll(variable.parents);
        digest.addAll(variable.table);
    }
    digest.addAll(classifier.classes);
    digest.addAll(classifier.features);
    digest.add(classifier.rule == Rule::Threshold ? classifier.positiveState : -1);
    digest.add(classifier.threshold);
    digest.addAll(situation.evidence);
    digest.add(spellObservations(project.network, situation.target));
    digest.add(spellObservations(project.network, project.baselines));
    digest.add(situation.entry ? spellEntry(project.network, *situation.entry) : "");
    return digest.text();
}

} // namespace oddscope::lessons
