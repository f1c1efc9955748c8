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

/// The file's own bytes. A step is written in UTF-8, so it would spoil a file in any other encoding.
std::string lessonSoFar(const std::string& path) {
    const std::string bytes = isTaken(pathFromUtf8(path)) ? readFile(path) : "";
    const std::string text = decoded(bytes);
    if (bytes != text && bytes != "\xEF\xBB\xBF" + text) {
        throw FileError({path}, message("This lesson is not in UTF-8, and a new step would spoil it. Save it as UTF-8 "
                                        "in your editor first."));
    }
    return trimmed(text).empty() ? "# " + stemOf(path) + '\n' : bytes;
}

/// With a blank line between the two, and with the line ends that the lesson has.
std::string appended(std::string lesson, std::string_view step) {
    const std::string lineEnd = lesson.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    while (!lesson.ends_with(lineEnd + lineEnd)) {
        lesson += lineEnd;
    }
    for (const char letter : step) {
        lesson += letter == '\n' ? lineEnd : std::string(1, letter);
    }
    return lesson;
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
    const std::string soFar = lessonSoFar(lessonPath);
    const std::string start = "## " + simplified(step.title) + "\n\n";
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
        return appended(soFar, start + "```scene\n" + (step.project ? firstLine + '\n' : "") + scene + "```\n" + end);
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
