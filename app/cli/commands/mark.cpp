#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/formats/csv_writer.h"
#include "core/formats/disk.h"
#include "core/formats/encoding.h"
#include "core/formats/files.h"
#include "core/formats/text.h"
#include "core/lessons/marking.h"

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

struct MarkedFile {
    std::string name; ///< from the folder on
    std::string learner;
    std::optional<lessons::Marks> marks; ///< nothing where it could not be marked
    std::string notes;
};

/// Also in the folders below, since course platforms hand out one for each learner.
std::vector<std::filesystem::path> answerFilesIn(const std::string& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code failure;
    for (std::filesystem::recursive_directory_iterator each(pathFromUtf8(folder), failure), end;
         !failure && each != end; each.increment(failure)) {
        const std::string name = lowerCase(pathToUtf8(each->path().filename()));
        std::error_code ignored;
        if (name.starts_with('.') || !each->is_regular_file(ignored)) {
            continue;
        }
        if (name.find(std::string(".") + lessons::answersExtension) != std::string::npos) {
            files.push_back(each->path());
        } else {
            printWarnings({{{pathToUtf8(each->path())}, message("This is not a file of answers to a lesson.")}});
        }
    }
    if (failure) {
        throw FileError({folder}, message("The folder cannot be read: %1", failure.message()));
    }
    if (files.empty()) {
        throw FileError({folder}, message("This folder holds no file that ends in “.answers”."));
    }
    std::ranges::sort(files);
    return files;
}

/// One lesson, read once, or for each sheet where it works on the learner's own project.
class LessonMarker {
public:
    explicit LessonMarker(std::string path) : path_(std::move(path)), bytes_(readFile(path_)) {
        lessons::Materials materials(path_);
        try {
            common_.emplace(read(materials));
            printWarnings(materials.warnings());
        } catch (const FileError&) {
            if (!materials.needsOpenProject()) {
                throw;
            }
        }
        if (common_ && blank_.exercises.empty()) {
            throw FileError({path_}, message("This lesson has no exercises."));
        }
    }

    lessons::Marks mark(const lessons::AnswerSheet& sheet, const Control& control) {
        if (common_) {
            return common_->mark(sheet, control);
        }
        lessons::Materials materials(path_, sheet.project);
        return lessons::Marker(read(materials)).mark(sheet, control);
    }
    const lessons::Marks& blank() const { return blank_; }

private:
    lessons::Script read(lessons::Materials& materials) {
        lessons::Script script = lessons::parseScript(bytes_, path_, materials);
        blank_ = lessons::blankMarks(script);
        return script;
    }

    std::string path_;
    std::string bytes_;
    lessons::Marks blank_;
    std::optional<lessons::Marker> common_;
};

std::string marksCsv(const lessons::Marks& blank, const std::vector<MarkedFile>& files) {
    std::vector<std::string> cells{"file", "learner", "points", "out_of"};
    for (const lessons::Mark& mark : blank.exercises) {
        cells.push_back(mark.step);
    }
    cells.emplace_back("notes");
    std::string text;
    appendCsvRow(text, cells);
    for (const auto& [name, learner, marks, notes] : files) {
        cells = {name, learner, marks ? std::to_string(marks->points()) : "", std::to_string(blank.outOf())};
        for (const lessons::Mark& mark : (marks ? *marks : blank).exercises) {
            cells.push_back(mark.judgement ? std::to_string(mark.points()) : "");
        }
        cells.push_back(notes);
        appendCsvRow(text, cells);
    }
    return text;
}

Json marksJson(const lessons::Marks& blank, const std::vector<MarkedFile>& files) {
    Json sheets = Json::array();
    for (const auto& [name, learner, marks, notes] : files) {
        Json exercises = Json::array();
        for (const lessons::Mark& mark : marks ? marks->exercises : std::vector<lessons::Mark>()) {
            const auto& judged = mark.judgement;
            const char* outcome = !judged                                                 ? "unanswered"
                                  : judged->isRight()                                     ? "right"
                                  : judged->outcome == lessons::Judgement::Outcome::Wrong ? "wrong"
                                                                                          : "not_known";
            exercises.push_back({{"step", mark.step},
                                 {"answer", mark.answer},
                                 {"outcome", outcome},
                                 {"why", judged ? judged->why.text() : ""},
                                 {"points", mark.points()}});
        }
        sheets.push_back({{"file", name},
                          {"learner", learner},
                          {"points", marks ? Json(marks->points()) : Json()},
                          {"exercises", exercises},
                          {"notes", notes}});
    }
    return {{"out_of", blank.outOf()}, {"sheets", sheets}};
}

ExitStatus runMark(const Arguments& arguments, Control& control) {
    const std::string folder = arguments.required("--answers");
    LessonMarker marker(arguments.file());
    std::vector<MarkedFile> files;
    for (const std::filesystem::path& path : answerFilesIn(folder)) {
        MarkedFile& file = files.emplace_back();
        file.name = validUtf8(pathToUtf8(path.lexically_relative(pathFromUtf8(folder))));
        try {
            const lessons::AnswerSheet sheet = lessons::parseAnswerSheet(readFile(pathToUtf8(path)), file.name);
            file.learner = sheet.learner;
            file.marks = marker.mark(sheet, control);
            for (const Message& note : file.marks->notes) {
                file.notes += (file.notes.empty() ? "" : " ") + note.text();
            }
        } catch (const InputError& error) {
            file.notes = validUtf8(error.what());
            printWarnings({{{pathToUtf8(path)}, error.cause()}});
        }
    }
    const auto marked = std::ranges::count_if(files, [](const MarkedFile& file) { return file.marks.has_value(); });
    if (marked == 0) {
        throw FileError({folder}, message("None of these files could be marked."));
    }
    const auto output = arguments.text("--output");
    if (output) {
        writeFileAtomically(*output, marksCsv(marker.blank(), files));
    }
    if (arguments.json()) {
        printJson(marksJson(marker.blank(), files));
    } else if (output) {
        std::cout << "Marked " << marked << " of " << files.size() << " files. Wrote " << *output << ".\n";
    } else {
        std::cout << marksCsv(marker.blank(), files);
    }
    return ExitStatus::Done;
}

const bool markIsRegistered =
    registerCommand({"mark", "Mark a folder of saved answers against a lesson",
                     Options{{"--answers", "FOLDER", "The folder with the learners' .answers files (required)"},
                             {"--output", "FILE", "Write the table of marks to this CSV file", false, "-o"}},
                     runMark, "homework.md --answers handed-in -o marks.csv", "A lesson with exercises"});

} // namespace
} // namespace oddscope::cli
