#include "core/lessons/authoring.h"

#include "core/base/trim.h"
#include "core/formats/disk.h"
#include "core/formats/files.h"
#include "core/lessons/examples.h"
#include "core/lessons/script.h"

namespace oddscope::lessons {
namespace {

namespace fs = std::filesystem;

bool isTaken(const fs::path& path) {
    std::error_code failure;
    return fs::exists(fs::symlink_status(path, failure));
}

std::string lessonSoFar(const std::string& path) {
    const std::string text = isTaken(pathFromUtf8(path)) ? decoded(readFile(path)) : "";
    return trimmed(text).empty() ? "# " + stemOf(path) : std::string(trimmed(text));
}

struct ProjectLine {
    std::string line;
    SharedProject project; ///< null where `newFile` has yet to be written
    std::string newFile;
};

ProjectLine lineThatOpens(const NewStep& step, const fs::path& lesson, Materials& materials) {
    const auto fits = [wanted = materials.openProject()](Project other) {
        other.classifier.threshold = wanted->classifier.threshold; // the scene has a line for it
        return other == *wanted;
    };
    const auto inFolder = [&](const std::string& name) -> SharedProject {
        try {
            SharedProject project = materials.network(name);
            return fits(*project) ? project : nullptr;
        } catch (const InputError&) {
            return nullptr;
        }
    };
    for (const ShippedExample& example : shippedExamples()) {
        if (const SharedProject project = materials.example(example.name); fits(*project)) {
            return {"example: " + std::string(example.name), project};
        }
    }
    const std::string own = pathToUtf8(pathFromUtf8(step.projectPath).lexically_relative(lesson.parent_path()));
    if (const SharedProject project = inFolder(own)) {
        return {"network: " + spellName(own), project};
    }
    for (int number = 1;; ++number) {
        const std::string name = pathToUtf8(lesson.stem()) + '-' + std::to_string(number) + ".oddscope";
        if (!isTaken(lesson.parent_path() / pathFromUtf8(name))) {
            return {"network: " + spellName(name), nullptr, name};
        }
        if (const SharedProject project = inFolder(name)) {
            return {"network: " + spellName(name), project};
        }
    }
}

} // namespace

AddedStep addStep(const std::string& lessonPath, NewStep step) {
    if (simplified(step.title).empty()) {
        throw InputError(message("A step needs a title."));
    }
    const fs::path lesson = pathFromUtf8(lessonPath);
    const std::string start = lessonSoFar(lessonPath) + "\n\n## " + simplified(step.title) + "\n\n";
    const std::string end = trimmed(step.markdown).empty() ? "" : '\n' + std::string(trimmed(step.markdown)) + '\n';
    Materials materials(lessonPath, step.project);

    std::string scene;
    ProjectLine opening;
    if (step.project) {
        opening = lineThatOpens(step, lesson, materials);
        step.situation.example = opening.project ? opening.project : materials.openProject();
        for (const std::string& line : spellSituation(step.situation)) {
            scene += line + '\n';
        }
    }
    for (const std::string& line : step.viewLines) {
        scene += line + '\n';
    }
    const auto whole = [&](const std::string& firstLine) {
        return start + "```scene\n" + (step.project ? firstLine + '\n' : "") + scene + "```\n" + end;
    };
    // The open project stands in for a copy that is saved only once all is known to be well.
    const Script script = parseScript(whole(opening.project ? opening.line : "network: open"), lessonPath, materials);
    if (!opening.newFile.empty()) {
        writeFileAtomically(pathToUtf8(lesson.parent_path() / pathFromUtf8(opening.newFile)),
                            projectText(*step.situation.example));
    }
    writeFileAtomically(lessonPath, whole(opening.line));
    return {script.steps.size(), opening.newFile};
}

} // namespace oddscope::lessons
