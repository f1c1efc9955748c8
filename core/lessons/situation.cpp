#include "core/lessons/situation.h"

#include "core/formats/text.h"
#include "core/network/graph.h"
#include "core/network/yes_no.h"

#include <algorithm>

namespace oddscope::lessons {
namespace {

void startAfresh(Situation& situation, const SharedProject& project) {
    situation = {
        .example = project, .threshold = project->classifier.threshold, .evidence = toEvidence(project->network, {})};
}

void setExample(Situation& situation, const std::string& value, Materials& materials) {
    startAfresh(situation, materials.example(value));
}

void setNetwork(Situation& situation, const std::string& value, Materials& materials) {
    const bool open = sameWord(value, "open");
    startAfresh(situation, open ? materials.openProject() : materials.network(nameIn(value)));
    if (open) { // such a lesson cannot know the names of any states
        situation.usersOwn = true;
        situation.evidence = materials.openEvidence();
    }
}

void replaceClassifier(Situation& situation, const Classifier& classifier) {
    Project project = situation.project();
    validate(project.network, classifier);
    // All else that a project holds is about the classifier that it was saved with.
    situation.example = std::make_shared<const Project>(Project{
        .network = std::move(project.network), .classifier = classifier, .intervals = std::move(project.intervals)});
}

/// "Illness", "Cold, Allergy", or "Illness = present" for a threshold on that state.
void setClass(Situation& situation, const std::string& value, Materials& /*materials*/) {
    const Network& network = situation.project().network;
    const auto positive = givesState(value) ? observationsIn(network, value) : std::vector<Observation>();
    if (positive.size() > 1) {
        throw InputError(message("This action takes the form “%1”.", "VARIABLE = STATE"));
    }
    const std::vector<int> classes = positive.empty() ? variablesIn(network, value) : std::vector{positive[0].variable};
    const std::vector<int>& saved = situation.project().classifier.features;
    std::vector<int> features = saved.empty() ? leavesOf(network) : saved;
    std::erase_if(features, [&](int variable) { return std::ranges::count(classes, variable) > 0; });
    Classifier classifier = withYesPositive(network, makeClassifier(network, classes, features));
    if (!positive.empty()) {
        classifier.rule = Rule::Threshold;
        classifier.positiveState = positive[0].state;
    }
    replaceClassifier(situation, classifier);
    situation.threshold = classifier.threshold;
}

void setFeatures(Situation& situation, const std::string& value, Materials& /*materials*/) {
    Classifier classifier = situation.classifier();
    classifier.features = variablesIn(situation.project().network, value);
    replaceClassifier(situation, classifier);
}

void setCompiled(Situation& situation, const std::string& value, Materials& /*materials*/) {
    validate(situation.project().network, situation.classifier());
    if (!value.empty()) {
        throw InputError(message("This action takes the form “%1”.", "compile"));
    }
    situation.compiled = true;
}

void setThreshold(Situation& situation, const std::string& value, Materials& /*materials*/) {
    if (situation.classifier().rule != Rule::Threshold) {
        throw InputError(message("This example chooses the most probable class, so it has no threshold."));
    }
    situation.threshold = numberIn(value, 0, 1);
}

void setInstance(Situation& situation, const std::string& value, Materials& /*materials*/) {
    const Network& network = situation.project().network;
    situation.evidence = toEvidence(network, observationsIn(network, value));
}

void setTarget(Situation& situation, const std::string& value, Materials& /*materials*/) {
    situation.target = observationsIn(situation.project().network, sameWord(value, "default") ? "" : value);
}

void setEntry(Situation& situation, const std::string& value, Materials& /*materials*/) {
    const Network& network = situation.project().network;
    situation.movedTo.reset();
    situation.entry = sameWord(value, "none") ? std::nullopt : std::optional(entryIn(network, value));
}

void setMove(Situation& situation, const std::string& value, Materials& /*materials*/) {
    if (!situation.entry) {
        throw InputError(message("There is no entry to move. Put an “entry:” line before this one."));
    }
    if (situation.project().network[situation.entry->variable].stateCount() < 2) {
        throw InputError(message("This entry is alone in its row, so it cannot move."));
    }
    situation.movedTo = numberIn(value, 0, 1);
}

using Setter = void (*)(Situation&, const std::string&, Materials&);

const std::map<std::string, Setter>& setters() {
    static const std::map<std::string, Setter> all = {{"example", setExample},   {"network", setNetwork},
                                                      {"class", setClass},       {"features", setFeatures},
                                                      {"compile", setCompiled},  {"threshold", setThreshold},
                                                      {"instance", setInstance}, {"target", setTarget},
                                                      {"entry", setEntry},       {"move", setMove}};
    return all;
}

} // namespace

const Project& Situation::project() const {
    if (!example) {
        throw InputError(message("This action needs an example. Put a line such as “example: box-office” before it."));
    }
    return *example;
}

Classifier Situation::classifier() const {
    Classifier classifier = project().classifier;
    if (classifier.classes.empty()) {
        throw InputError(message("This network has no class yet. Put a line “class: VARIABLE” before this one."));
    }
    classifier.threshold = threshold;
    return classifier;
}

std::vector<std::string> situationActions() {
    std::vector<std::string> words;
    for (const auto& [word, setter] : setters()) {
        words.push_back(word);
    }
    return words;
}

void apply(const Action& action, Situation& situation, Materials& materials) {
    requireKnown(action, situationActions());
    setters().at(action.word)(situation, action.value, materials);
}

std::vector<std::string> spellSituation(const Situation& situation) {
    const Project& project = situation.project();
    std::vector<Observation> observed;
    for (int variable = 0; variable < project.network.size(); ++variable) {
        if (situation.evidence[variable] != unobserved) {
            observed.push_back({variable, situation.evidence[variable]});
        }
    }
    std::vector<std::string> lines;
    if (project.classifier.rule == Rule::Threshold && situation.threshold != project.classifier.threshold) {
        lines.push_back("threshold: " + formatNumber(situation.threshold));
    }
    if (situation.compiled) {
        lines.emplace_back("compile");
    }
    if (!observed.empty()) {
        lines.push_back("instance: " + spellObservations(project.network, observed));
    }
    if (!situation.target.empty()) {
        lines.push_back("target: " + spellObservations(project.network, situation.target));
    }
    if (situation.entry) {
        lines.push_back("entry: " + spellEntry(project.network, *situation.entry));
    }
    if (situation.movedTo) {
        lines.push_back("move: " + formatNumber(*situation.movedTo));
    }
    return lines;
}

} // namespace oddscope::lessons
