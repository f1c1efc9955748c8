#include "core/formats/files.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// The class is s1 exactly when the amount is 1000 or more.
std::string savedAmountProject(const ScratchFolder& folder) {
    Project project{sketchNetwork("amount->C"), {{1}, {0}}};
    project.network[1].table = {1, 0, 0, 1};
    project.intervals = {{0, {1000}}};
    saveProject(project, folder.path("a.oddscope"));
    return folder.path("a.oddscope");
}

} // namespace

TEST_CASE("a variable that was cut from numbers takes a number as a finding") {
    const ScratchFolder folder;
    const auto infer = [&](const std::string& given) {
        return runCli({"infer", savedAmountProject(folder), "--given", given});
    };
    CHECK(infer("amount=999.5").out == infer("amount=s0").out);
    CHECK(infer("amount=1000").out == infer("amount=s1").out);
    CHECK(infer("amount=1000").out != infer("amount=s0").out);
    CHECK(infer("C=1").status == 2);
}

TEST_CASE("the decimal mark and an alias decide how a cell is read") {
    const ScratchFolder folder;
    std::vector<std::string> call{"classify", savedAmountProject(folder), "--decisions-only", "--cases",
                                  folder.write("a.csv", "amount;note\n1.169;a\nlots;b\n")};
    const ProgramResult doubtful = runCli(call);
    CHECK(doubtful.error.find("ambiguous") != std::string::npos);
    CHECK(doubtful.out.find("1.169,a,s0") != std::string::npos);
    call.insert(call.end(), {"--decimal-mark", "comma", "--alias", "amount=lots=s1"});
    const ProgramResult settled = runCli(call);
    CHECK(settled.error.empty());
    CHECK(settled.out.find("1.169,a,s1") != std::string::npos);
    CHECK(settled.out.find("lots,b,s1") != std::string::npos);
}
