#include "core/formats/files.h"
#include "core/lessons/authoring.h"
#include "core/lessons/marking.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::lessons;
using namespace oddscope::testing;

namespace {

/// Its names need quotation marks in a scene.
Project lawnProject() {
    const Network network{.name = "Lawn",
                          .variables = {{"Rain", "", {"no", "yes"}, {}, {0.8, 0.2}},
                                        {"Grass, front", "", {"none", "a=\"b\""}, {0}, {0.9, 0.1, 0.2, 0.8}}}};
    return {network, {{0}, {1}}};
}

const std::string lawnExercises = "## Posterior\n```exercise\ntype: posterior\npoints: 2\n```\n"
                                  "## Count\n```exercise\ntype: count\ndecision: yes\n```\n";

Script scriptIn(const ScratchFolder& folder, const std::string& name, const SharedProject& open = nullptr) {
    Materials materials(folder.path(name), open);
    return parseScript(folder.read(name), name, materials);
}

std::string sheetFor(const Script& script, const std::string& learner, const std::vector<std::string>& answers,
                     const SharedProject& project = nullptr) {
    AnswerSheet sheet{script.title, learner, {}, project};
    for (const Step& step : script.steps) {
        if (step.exercise && sheet.answers.size() < answers.size()) {
            sheet.answers.push_back({step.title, fingerprintOf(*step.exercise), answers[sheet.answers.size()]});
        }
    }
    return answerSheetText(sheet);
}

} // namespace

TEST_CASE("a lesson reads from its own folder and from nowhere else") {
    const ScratchFolder folder;
    std::filesystem::create_directories(folder.path("week/nets"));
    saveProject(lawnProject(), folder.path("outside.oddscope"));
    saveProject(lawnProject(), folder.path("week/nets/lawn.oddscope"));
    std::filesystem::create_symlink(folder.path("outside.oddscope"), folder.path("week/link.oddscope"));
    Materials materials(folder.path("week/lesson.md"));
    CHECK(materials.network("nets/lawn.oddscope")->network == lawnProject().network);
    CHECK(materials.network("nets\\lawn.oddscope") == materials.network("./nets/lawn.oddscope"));
    for (const std::string& name :
         {std::string("../outside.oddscope"), folder.path("outside.oddscope"), std::string("link.oddscope")}) {
        CHECK_THROWS_WITH(materials.network(name), doctest::Contains("is outside the lesson’s folder"));
    }
    CHECK_THROWS_WITH(materials.network("nets"), doctest::Contains("There is no file"));
    CHECK_THROWS_WITH(materials.openProject(), doctest::Contains("but there is none"));
}

TEST_CASE("an exercise that makes no sense is refused with its line") {
    const auto read = [](const std::string& lines) {
        Materials materials;
        parseScript("# T\n## S\n```scene\nexample: box-office\n```\n```exercise\n" + lines + "\n```\n", "a.md",
                    materials);
    };
    read("find: instance\nrobustness: 2");
    CHECK_THROWS_WITH(read("find: instance"), doctest::Contains("a.md:7: Say which instance"));
    CHECK_THROWS_WITH(read("find: instance\nrobustness: 5"), doctest::Contains("a.md:8: “5” is not a whole number"));
    CHECK_THROWS_WITH(read("select: pi"), doctest::Contains("a.md:7: This exercise needs a whole instance"));
    CHECK_THROWS_WITH(read("type: count\ndecision: miss"),
                      doctest::Contains("a.md:8: “miss” is not one of: flop, hit"));
    CHECK_THROWS_WITH(read("type: posterior\nanswer: 0.4"), doctest::Contains("a.md:8: “answer” is not one of"));
}

TEST_CASE("an added step reads back as what was on screen, and its network is saved once") {
    const ScratchFolder folder;
    NewStep step{"First", "Look.", std::make_shared<const Project>(lawnProject())};
    step.situation = {.threshold = 0.25, .evidence = {unobserved, 1}, .entry = TableEntry{1, 1, 0}, .movedTo = 0.5};
    CHECK(addStep(folder.path("week.md"), step).savedProject == "week-1.oddscope");
    const AddedStep second = addStep(folder.path("week.md"), step);
    CHECK((second.number == 2 && second.savedProject.empty()));

    const Script script = scriptIn(folder, "week.md");
    const Situation& read = script.steps.at(1).opening.situation;
    CHECK(*read.example == lawnProject());
    step.situation.example = read.example;
    CHECK(read == step.situation);

    const std::string before = folder.read("week.md");
    Project other = lawnProject();
    other.network[0].table = {0.5, 0.5};
    step.project = std::make_shared<const Project>(other);
    step.markdown = "A [link](elsewhere).";
    CHECK_THROWS_AS(addStep(folder.path("week.md"), step), FileError);
    CHECK(folder.read("week.md") == before);
    CHECK(!std::filesystem::exists(folder.path("week-2.oddscope")));
}

TEST_CASE("adding a step changes no byte of what the lesson has") {
    const ScratchFolder folder;
    const NewStep step{"Next", "Look."};
    const std::string windows = "\xEF\xBB\xBF\r\n# 红\r\n## One\r\nA line.  \r\n";
    CHECK(addStep(folder.write("a.md", windows), step).number == 2);
    CHECK(folder.read("a.md") == windows + "\r\n## Next\r\n\r\n```scene\r\n```\r\n\r\nLook.\r\n");

    const std::string gbk = "# \xBA\xEC\n## One\n";
    const std::string utf16("#\0 \0T\0\n\0", 8);
    for (const std::string& bytes : {gbk, utf16}) {
        CHECK_THROWS_WITH(addStep(folder.write("a.md", bytes), step), doctest::Contains("is not in UTF-8"));
        CHECK(folder.read("a.md") == bytes);
    }
}

TEST_CASE("mark judges a folder of answers, and says which files it could not") {
    const ScratchFolder folder;
    std::filesystem::create_directories(folder.path("in/late"));
    saveProject(lawnProject(), folder.path("lawn.oddscope"));
    const std::string lesson =
        "# Lawn\n## Start\n```scene\nnetwork: lawn.oddscope\nshow: diagram\n```\n" + lawnExercises;
    folder.write("lawn.md", lesson);
    const Script script = scriptIn(folder, "lawn.md");
    folder.write("in/a.answers", sheetFor(script, "=A", {"0.2", "1"}));
    folder.write("in/b.answers", sheetFor(script, "B", {"0.8"}));
    folder.write("in/c.answers", "nothing");
    folder.write("in/late/d.answers", sheetFor(script, "D", {"half", "1"}));
    const std::vector<std::string> command = {"mark", folder.path("lawn.md"), "--answers", folder.path("in")};
    const ProgramResult result = runCli(command);
    CHECK(result.status == 0);
    CHECK(result.out == "file,learner,points,out_of,Posterior,Count,notes\n"
                        "a.answers,'=A,3,3,2,1,\n"
                        "b.answers,B,0,3,0,,\n"
                        "c.answers,,,3,,,c.answers: This is not a file of answers to a lesson.\n"
                        "late/d.answers,D,1,3,0,1,The answer to “Posterior” cannot be read.\n");

    Project changed = lawnProject();
    changed.network[0].table = {0.2, 0.8};
    saveProject(changed, folder.path("lawn.oddscope"));
    CHECK(runCli(command).out.find("b.answers,B,2,3,2,,“Posterior” has changed since") != std::string::npos);
    CHECK(runCli({"mark", folder.path("lawn.md"), "--answers", folder.path("none")}).status == 2);
}

TEST_CASE("answers about the open project are marked on that project and its findings") {
    const ScratchFolder folder;
    std::filesystem::create_directories(folder.path("in"));
    folder.write("own.md", "# Own\n## Start\n```scene\nnetwork: open\n```\n" + lawnExercises);
    Project project = lawnProject();
    project.inHand.findings = {{1, 1}};
    const auto open = std::make_shared<const Project>(project);
    folder.write("in/a.answers", sheetFor(scriptIn(folder, "own.md", open), "A", {"0.667", "2"}, open));
    CHECK(runCli({"mark", folder.path("own.md"), "--answers", folder.path("in")})
              .out.ends_with("\na.answers,A,2,3,2,0,\n"));
}
