#include "ui/panels/lessons/scene_actions.h"

#include "core/base/error.h"
#include "core/formats/files.h"
#include "core/formats/text.h"
#include "core/network/names.h"
#include "ui/common/text.h"

#include <QDir>
#include <QFile>

#include <QMap>
#include <algorithm>

namespace oddscope::ui {
namespace {

/// `word` as it is spelled in `allowed`.
QString oneOf(const QString& word, const QStringList& allowed) {
    for (const QString& candidate : allowed) {
        if (candidate.compare(word, Qt::CaseInsensitive) == 0) {
            return candidate;
        }
    }
    throw InputError(message("“%1” is not one of: %2.", excerpt(toStd(word)), toStd(allowed.join(", "))));
}

double numberIn(const QString& word, double low, double high) {
    const auto number = parseNumber(toStd(word));
    if (!number || *number < low || *number > high) {
        throw InputError(message("“%1” is not a number from %2 to %3, written with a decimal point.",
                                 excerpt(toStd(word)), low, high));
    }
    return *number;
}

/// `form` shows the words that there must be.
QStringList wordsLike(const QString& value, const QString& form) {
    QStringList words = value.split(u' ', Qt::SkipEmptyParts);
    if (words.size() != form.count(u' ') + 1) {
        throw InputError(message("This action takes the form “%1”.", toStd(form)));
    }
    return words;
}

bool is(const QString& value, const char* word) {
    return value.compare(QLatin1String(word), Qt::CaseInsensitive) == 0;
}

const Project& exampleOf(const LessonScene& scene) {
    if (!scene.example) {
        throw InputError(message("This action needs an example. Put a line such as “example: box-office” before it."));
    }
    return *scene.example;
}

/// Reads "A = yes, B = no".
std::vector<Observation> observationsIn(const Network& network, const QString& text) {
    std::vector<Observation> observations;
    for (const QString& part : text.split(u',', Qt::SkipEmptyParts)) {
        const qsizetype sign = part.indexOf(u'=');
        const QString tight =
            sign < 0 ? part.trimmed() : part.left(sign).trimmed() + u'=' + part.mid(sign + 1).trimmed();
        const Observation next = parseObservation(network, toStd(tight));
        if (std::ranges::count(observations, next.variable, &Observation::variable) > 0) {
            throw InputError(message("%1 is given twice.", network[next.variable].name));
        }
        observations.push_back(next);
    }
    return observations;
}

void setExample(LessonScene& scene, const QString& value) {
    const QDir folder(":/examples");
    QStringList names;
    for (const QFileInfo& file : folder.entryInfoList({"*.oddscope"})) {
        names.append(file.completeBaseName());
    }
    QFile file(folder.filePath(oneOf(value, names) + ".oddscope"));
    file.open(QIODevice::ReadOnly);
    LessonScene fresh{.view = scene.view, .space = scene.space};
    fresh.examplePath = file.fileName();
    fresh.example =
        std::make_shared<Project>(parseProject(file.readAll().toStdString(), toStd(file.fileName())).project);
    fresh.threshold = fresh.example->classifier.threshold;
    fresh.evidence = toEvidence(fresh.example->network, {});
    scene = std::move(fresh);
}

void setCompiled(LessonScene& scene, const QString& value) {
    exampleOf(scene);
    if (!value.isEmpty()) {
        throw InputError(message("This action takes the form “%1”.", "compile"));
    }
    scene.compiled = true;
}

void setThreshold(LessonScene& scene, const QString& value) {
    if (exampleOf(scene).classifier.rule != Rule::Threshold) {
        throw InputError(message("This example chooses the most probable class, so it has no threshold."));
    }
    scene.threshold = numberIn(value, 0, 1);
}

void setInstance(LessonScene& scene, const QString& value) {
    const Network& network = exampleOf(scene).network;
    scene.evidence = toEvidence(network, observationsIn(network, is(value, "none") ? QString() : value));
}

void setTarget(LessonScene& scene, const QString& value) {
    scene.target = observationsIn(exampleOf(scene).network, is(value, "default") ? QString() : value);
}

/// Reads "Test = positive | Illness = absent".
void setEntry(LessonScene& scene, const QString& value) {
    const Network& network = exampleOf(scene).network;
    scene.movedTo.reset();
    if (is(value, "none")) {
        scene.entry.reset();
        return;
    }
    const auto own = observationsIn(network, value.section(u'|', 0, 0));
    if (own.size() != 1) {
        throw InputError(message("This action takes the form “%1”.", "VARIABLE = STATE | PARENT = STATE, …"));
    }
    const Variable& variable = network[own[0].variable];
    const auto given = observationsIn(network, value.section(u'|', 1));
    const Evidence states = toEvidence(network, given);
    if (given.size() != variable.parents.size() ||
        std::ranges::any_of(variable.parents, [&](int parent) { return states[parent] == unobserved; })) {
        throw InputError(variable.parents.empty()
                             ? message("%1 has no parents, so its entries have no condition.", variable.name)
                             : message("After the “|”, give a state for each parent of %1 and no more: %2.",
                                       variable.name, joinNames(namesOf(network, variable.parents))));
    }
    scene.entry = {own[0].variable, jointIndex(network, variable.parents, states), own[0].state};
}

void setMove(LessonScene& scene, const QString& value) {
    if (!scene.entry) {
        throw InputError(message("There is no entry to move. Put an “entry:” line before this one."));
    }
    scene.movedTo = numberIn(value, 0, 1);
}

void setExplanation(LessonScene& scene, const QString& value) {
    exampleOf(scene);
    if (is(value, "none")) {
        scene.explanation = {};
        return;
    }
    const QStringList words = wordsLike(value, "mc|pi|contrastive NUMBER");
    using enum Highlight::Kind;
    const QString kind = oneOf(words[0], {"mc", "pi", "contrastive"});
    scene.explanation = {kind == "mc"   ? MinimumCardinality
                         : kind == "pi" ? Sufficient
                                        : Contrastive,
                         qRound(numberIn(words[1], 1, 999))};
    scene.compiled = true;
}

void setView(LessonScene& scene, const QString& value) {
    QMap<QString, View> views;
    for (const ViewName& name : viewNames()) {
        if (name.word != nullptr) {
            views[name.word] = name.view;
        }
    }
    scene.view = views[oneOf(value, views.keys())];
}

void setCase(LessonScene& scene, const QString& value) {
    const QStringList words = wordsLike(value, "observed|other|prior compatible|incompatible");
    const QString kind = oneOf(words[0], {"observed", "other", "prior"});
    scene.space.form = {kind == "prior"   ? EntryKind::ClassPrior
                        : kind == "other" ? EntryKind::OtherState
                                          : EntryKind::ObservedState,
                        oneOf(words[1], {"compatible", "incompatible"}) == "compatible"};
}

void setPoint(LessonScene& scene, const QString& value) {
    const QStringList words = wordsLike(value, "X0 P Q");
    scene.space.point = {numberIn(words[0], 0, 1), numberIn(words[1], 0, 1), numberIn(words[2], 0, 1)};
}

void setLevel(LessonScene& scene, const QString& value) {
    scene.space.level = numberIn(value, 0.1, 10);
}

void setParts(LessonScene& scene, const QString& value) {
    QStringList parts;
    for (const QString& word : QString(value).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts)) {
        parts.append(oneOf(word, {"surface", "plane", "region", "slice", "entries", "none"}));
    }
    for (const SpacePartName& part : spacePartNames) {
        scene.space.parts.*part.shown = parts.contains(part.word);
    }
}

void setCamera(LessonScene& scene, const QString& value) {
    scene.space.camera.reset();
    if (!is(value, "home")) {
        const QStringList words = wordsLike(value, "AZIMUTH ELEVATION");
        scene.space.camera = {numberIn(words[0], -360, 360), numberIn(words[1], -90, 90)};
    }
}

void setExperiment(LessonScene& scene, const QString& value) {
    scene.space.randomTarget = oneOf(value, {"decision", "random"}) == "random";
}

} // namespace

void applyAction(LessonScene& scene, const QString& line) {
    static const QMap<QString, void (*)(LessonScene&, const QString&)> actions = {{"example", setExample},
                                                                                  {"compile", setCompiled},
                                                                                  {"threshold", setThreshold},
                                                                                  {"instance", setInstance},
                                                                                  {"target", setTarget},
                                                                                  {"entry", setEntry},
                                                                                  {"move", setMove},
                                                                                  {"explanation", setExplanation},
                                                                                  {"show", setView},
                                                                                  {"case", setCase},
                                                                                  {"point", setPoint},
                                                                                  {"level", setLevel},
                                                                                  {"parts", setParts},
                                                                                  {"camera", setCamera},
                                                                                  {"experiment", setExperiment}};
    const QString action = oneOf(line.section(u':', 0, 0).trimmed(), actions.keys());
    const QString value = line.section(u':', 1).simplified();
    if (value.isEmpty() && action != "compile") {
        throw InputError(message("The action “%1” needs a colon and a value after it.", toStd(action)));
    }
    actions[action](scene, value);
}

LessonScene carriedOver(LessonScene scene) {
    scene.movedTo.reset();
    scene.explanation = {};
    return scene;
}

} // namespace oddscope::ui
