#include "ui/panels/lessons/scene_actions.h"

#include "core/formats/text.h"
#include "ui/common/text.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

using lessons::numberIn;
using lessons::oneOf;
using Words = std::vector<std::string>;

constexpr int lastStep = 1'000'000'000;
const Words explanationWords = {"mc", "pi", "contrastive"};
constexpr std::array explanationKinds = {Highlight::Kind::MinimumCardinality, Highlight::Kind::Sufficient,
                                         Highlight::Kind::Contrastive};
const Words entryKindWords = {"observed", "other", "prior"};
constexpr std::array entryKinds = {EntryKind::ObservedState, EntryKind::OtherState, EntryKind::ClassPrior};

/// Set apart by blanks, or by any of `marks`.
Words wordsIn(const std::string& value, const QString& marks = {}) {
    QString text = toQt(value);
    for (const QChar mark : marks) {
        text.replace(mark, u' ');
    }
    Words words;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        words.push_back(toStd(word));
    }
    return words;
}

/// `form` shows the words that there must be.
Words wordsLike(const std::string& value, const std::string& form) {
    Words words = wordsIn(value);
    if (words.size() != wordsIn(form).size()) {
        throw InputError(message("This action takes the form “%1”.", form));
    }
    return words;
}

void setExplanation(LessonScene& scene, const std::string& value) {
    scene.project(); // throws where there is none
    scene.explanation = {};
    if (sameWord(value, "probable") || sameWord(value, "guarantee")) {
        scene.explanation.kind = sameWord(value, "probable") ? Highlight::Kind::Probable : Highlight::Kind::Sufficient;
    } else if (!sameWord(value, "none")) {
        const Words words = wordsLike(value, "mc|pi|contrastive NUMBER");
        scene.explanation = {explanationKinds[oneOf(words[0], explanationWords)], qRound(numberIn(words[1], 1, 999))};
    }
}

void setConfidence(LessonScene& scene, const std::string& value) {
    scene.confidence = numberIn(value, 0.5, 0.999);
}

void setFocus(LessonScene& scene, const std::string& value) {
    const Network& network = scene.project().network;
    const Classifier classifier = scene.classifier();
    if (sameWord(value, "off")) {
        scene.focus.reset();
        return;
    }
    scene.focus.emplace();
    for (const int variable : lessons::variablesIn(network, sameWord(value, "auto") ? "" : value)) {
        scene.focus->push_back(featureOfVariable(network, classifier, variable));
    }
}

void setViews(LessonScene& scene, const std::string& value) {
    std::map<std::string, View> views;
    for (const ViewName& name : viewNames()) {
        if (name.word != nullptr) {
            views.emplace(name.word, name.view);
        }
    }
    Words allowed;
    for (const auto& [word, view] : views) {
        allowed.push_back(word);
    }
    const Words words = wordsIn(value, ",");
    scene.stage.views.clear();
    for (const std::string& word : words.empty() ? Words{value} : words) {
        scene.stage.views.push_back(views.at(allowed[oneOf(word, allowed)]));
    }
    scene.stage.alone = false;
}

void setStage(LessonScene& scene, const std::string& value) {
    setViews(scene, value);
    scene.stage.alone = true;
}

void setCase(LessonScene& scene, const std::string& value) {
    const Words words = wordsLike(value, "observed|other|prior compatible|incompatible");
    scene.space.form = {entryKinds[oneOf(words[0], entryKindWords)],
                        oneOf(words[1], {"compatible", "incompatible"}) == 0};
}

void setPoint(LessonScene& scene, const std::string& value) {
    const Words words = wordsLike(value, "X0 P Q");
    scene.space.point = {numberIn(words[0], 0, 1), numberIn(words[1], 0, 1), numberIn(words[2], 0, 1)};
}

void setLevel(LessonScene& scene, const std::string& value) {
    scene.space.level = numberIn(value, 0.1, 10);
}

void setParts(LessonScene& scene, const std::string& value) {
    Words allowed;
    for (const SpacePartName& part : spacePartNames) {
        allowed.emplace_back(part.word);
        scene.space.parts.*part.shown = false;
    }
    allowed.emplace_back("none");
    for (const std::string& word : wordsIn(value, ",")) {
        if (const std::size_t index = oneOf(word, allowed); index < spacePartNames.size()) {
            scene.space.parts.*spacePartNames[index].shown = true;
        }
    }
}

void setCamera(LessonScene& scene, const std::string& value) {
    scene.space.camera.reset();
    if (!sameWord(value, "home")) {
        const Words words = wordsLike(value, "AZIMUTH ELEVATION");
        scene.space.camera = {numberIn(words[0], -360, 360), numberIn(words[1], -90, 90)};
    }
}

void setExperiment(LessonScene& scene, const std::string& value) {
    scene.space.randomTarget = oneOf(value, {"decision", "random"}) == 1;
}

void setStep(LessonScene& scene, const std::string& value) {
    scene.algorithm.step = sameWord(value, "last") ? lastStep : lessons::wholeNumberIn(value, 1, lastStep);
}

void setBlock(LessonScene& scene, const std::string& value) {
    scene.algorithm.block = sameWord(value, "auto") ? 0 : lessons::wholeNumberIn(value, 1, 1'000'000);
}

void setCoefficient(LessonScene& scene, const std::string& value) {
    scene.algorithm.coefficient = sameWord(value, "own") ? std::nullopt : std::optional(numberIn(value, 0, 1e300));
}

const std::map<std::string, void (*)(LessonScene&, const std::string&)> viewSetters = {{"explanation", setExplanation},
                                                                                       {"confidence", setConfidence},
                                                                                       {"focus", setFocus},
                                                                                       {"show", setViews},
                                                                                       {"stage", setStage},
                                                                                       {"case", setCase},
                                                                                       {"point", setPoint},
                                                                                       {"level", setLevel},
                                                                                       {"parts", setParts},
                                                                                       {"camera", setCamera},
                                                                                       {"experiment", setExperiment},
                                                                                       {"step", setStep},
                                                                                       {"block", setBlock},
                                                                                       {"coefficient", setCoefficient}};

std::string spellNumbers(std::initializer_list<double> numbers) {
    QStringList words;
    for (const double number : numbers) {
        words.append(QString::number(number, 'g', 6));
    }
    return toStd(words.join(u' '));
}

std::string spellExplanation(const ExplanationChoice& choice) {
    if (choice.place == 0) {
        return choice.kind == Highlight::Kind::Probable ? "probable" : "guarantee";
    }
    return explanationWords[std::ranges::find(explanationKinds, choice.kind) - explanationKinds.begin()] + ' ' +
           std::to_string(choice.place);
}

std::string spellFocus(const LessonScene& scene) {
    std::vector<int> variables;
    for (const int feature : *scene.focus) {
        variables.push_back(scene.project().classifier.features[feature]);
    }
    const std::string names = variables.empty() ? "auto" : lessons::spellVariables(scene.project().network, variables);
    const bool readsAsAWord = variables.size() == 1 && (sameWord(names, "auto") || sameWord(names, "off"));
    return readsAsAWord ? '"' + names + '"' : names;
}

void spellSpace(const SpaceChoice& space, Words& lines) {
    if (space.form) {
        lines.push_back(
            "case: " + entryKindWords[std::ranges::find(entryKinds, space.form->kind) - entryKinds.begin()] +
            (space.form->compatible ? " compatible" : " incompatible"));
    }
    if (space.point) {
        lines.push_back("point: " + spellNumbers({space.point->x0, space.point->p, space.point->q}));
    }
    lines.push_back("level: " + spellNumbers({space.level}));
    std::string parts;
    for (const SpacePartName& part : spacePartNames) {
        parts += space.parts.*part.shown ? std::string(" ") + part.word : "";
    }
    lines.push_back("parts:" + (parts.empty() ? " none" : parts));
    const auto& camera = space.camera;
    lines.push_back("camera: " +
                    (camera ? spellNumbers({std::remainder(camera->front(), 360), camera->back()}) : "home"));
}

} // namespace

bool showsTheAlgorithm(View view) {
    return view >= View::AlgorithmSteps && view <= View::Families;
}

std::vector<std::string> viewActions() {
    Words words;
    for (const auto& [word, setter] : viewSetters) {
        words.push_back(word);
    }
    for (const SceneSwitch& each : sceneSwitches) {
        words.emplace_back(each.word);
    }
    return words;
}

void applyViewAction(LessonScene& scene, const lessons::Action& action) {
    if (const auto setter = viewSetters.find(action.word); setter != viewSetters.end()) {
        setter->second(scene, action.value);
    } else {
        scene.stage.switches[action.word] = oneOf(action.value, {"on", "off"}) == 0;
    }
}

std::vector<std::string> spellViews(const LessonScene& scene) {
    Words lines;
    Words views;
    for (const View view : scene.stage.views) {
        views.emplace_back(viewNames()[static_cast<std::size_t>(view)].word);
    }
    if (!views.empty()) {
        lines.push_back((scene.stage.alone ? "stage: " : "show: ") + joinNames(views, views.size()));
    }
    for (const auto& [word, on] : scene.stage.switches) {
        lines.push_back(word + (on ? ": on" : ": off"));
    }
    if (scene.explanation.kind != Highlight::Kind::None) {
        lines.push_back("explanation: " + spellExplanation(scene.explanation));
    }
    if (scene.confidence) {
        lines.push_back("confidence: " + spellNumbers({*scene.confidence}));
    }
    if (scene.focus) {
        lines.push_back("focus: " + spellFocus(scene));
    }
    if (scene.view() == View::SpaceExperiment) {
        lines.emplace_back(scene.space.randomTarget ? "experiment: random" : "experiment: decision");
    }
    if (scene.view() && showsTheSpace(*scene.view())) {
        spellSpace(scene.space, lines);
    }
    if (scene.view() && showsTheAlgorithm(*scene.view())) {
        const auto& [step, block, coefficient] = scene.algorithm;
        lines.push_back("step: " + (step >= lastStep ? "last" : std::to_string(std::max(step, 1))));
        lines.push_back("block: " + (block > 0 ? std::to_string(block) : "auto"));
        lines.push_back("coefficient: " + (coefficient ? formatNumber(*coefficient) : "own"));
    }
    return lines;
}

} // namespace oddscope::ui
