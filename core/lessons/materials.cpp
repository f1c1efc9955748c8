#include "core/lessons/materials.h"

#include "core/formats/disk.h"
#include "core/formats/files.h"
#include "core/formats/text.h"
#include "core/lessons/examples.h"
#include "core/lessons/scene_words.h"

#include <algorithm>
#include <filesystem>

namespace oddscope::lessons {
namespace {

SharedProject shared(Project project) {
    validate(project.network);
    project.inHand = {};
    return std::make_shared<const Project>(std::move(project));
}

} // namespace

Materials::Materials(const std::string& lessonPath, SharedProject open)
    : lessonPath_(lessonPath), open_(std::move(open)) {}

SharedProject Materials::example(std::string_view name) {
    std::vector<std::string> names;
    for (const ShippedExample& each : shippedExamples()) {
        names.emplace_back(each.name);
    }
    const std::size_t index = oneOf(name, names);
    SharedProject& project = examples_[names[index]];
    if (!project) {
        project = shared(parseProject(shippedExamples()[index].text, names[index] + ".oddscope").project);
    }
    return project;
}

SharedProject Materials::network(const std::string& fileName) {
    const std::string path = pathOf(fileName);
    SharedProject& project = networks_[path];
    if (!project) {
        LoadedProject loaded = loadProject(path);
        warnings_.insert(warnings_.end(), loaded.warnings.begin(), loaded.warnings.end());
        if (loaded.project.network.name.empty()) {
            loaded.project.network.name = stemOf(fileName);
        }
        project = shared(std::move(loaded.project));
    }
    return project;
}

SharedProject Materials::openProject() {
    openNeeded_ = true;
    if (!open_ || open_->network.size() == 0) {
        throw InputError(message("This lesson works on the project that is open, but there is none."));
    }
    if (!bareOpen_) {
        bareOpen_ = shared(*open_);
    }
    return bareOpen_;
}

Evidence Materials::openEvidence() const {
    Evidence evidence = toEvidence(open_->network, open_->inHand.example);
    for (const auto& [variable, state] : open_->inHand.findings) {
        evidence[variable] = state;
    }
    return evidence;
}

SharedProject Materials::openProjectToSave() const {
    if (!bareOpen_) {
        return nullptr;
    }
    Project project = *bareOpen_;
    project.inHand = {open_->inHand.findings, open_->inHand.example};
    return std::make_shared<const Project>(std::move(project));
}

std::string Materials::pathOf(const std::string& fileName) const {
    namespace fs = std::filesystem;
    std::string portable = fileName;
    std::ranges::replace(portable, '\\', '/');
    const fs::path name = pathFromUtf8(portable);
    const auto refuse = [&] {
        throw InputError(message("“%1” is outside the lesson’s folder, and a lesson reads nothing from elsewhere.",
                                 excerpt(fileName)));
    };
    if (lessonPath_.empty() || name.has_root_path() || std::ranges::count(name, fs::path("..")) > 0) {
        refuse();
    }
    std::error_code failure;
    const fs::path folder = fs::canonical(fs::absolute(pathFromUtf8(lessonPath_), failure).parent_path(), failure);
    const fs::path file = failure ? fs::path() : fs::canonical(folder / name, failure);
    if (!failure && std::ranges::mismatch(folder, file).in1 != folder.end()) {
        refuse();
    }
    if (failure || !fs::is_regular_file(file, failure)) {
        throw InputError(message("There is no file “%1” in the lesson’s folder.", excerpt(fileName)));
    }
    return pathToUtf8(file);
}

} // namespace oddscope::lessons
