#include "core/base/version.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace oddscope::testing;
using doctest::Contains;
using nlohmann::json;

namespace {

constexpr const char* weather = R"(network weather {}
variable Rain { type discrete [3] { none, light, heavy }; }
variable Grass { type discrete [3] { dry, wet, "a=[b, c]" }; }
probability (Rain) { table 0.5, 0.3, 0.2; }
probability (Grass | Rain) { (none) 0.9, 0.1, 0; (light) 0.5, 0.5, 0; (heavy) 0, 1, 0; }
)";

void checkRefused(const std::vector<std::string>& arguments, const char* cause) {
    const ProgramResult result = runCli(arguments);
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK(doctest::String(result.error.c_str()) == Contains(cause));
}

} // namespace

TEST_CASE("help and version") {
    CHECK(runCli({"--version"}).out == std::string("oddscope-cli ") + oddscope::version() + "\n");
    const ProgramResult help = runCli({"compile", "--help"});
    CHECK(help.status == 0);
    CHECK(help.out.find("--threshold") != std::string::npos);
}

TEST_CASE("infer and compile") {
    const ScratchFolder folder;
    const std::string file = folder.write("weather.bif", weather);
    const json inferred = json::parse(runCli({"infer", "--given", "Grass=wet", file, "--json"}).out);
    CHECK(inferred["posteriors"]["Rain"]["heavy"].get<double>() == doctest::Approx(0.5));

    const json compiled = json::parse(runCli({"compile", file, "--class", "Rain", "--feature", "Grass", "--threshold",
                                              "0.5", "--positive", "heavy", "--json"})
                                          .out);
    CHECK(compiled["counts"] == json{{"heavy", "1"}, {"not heavy", "1"}});
    CHECK(compiled["impossible"] == "1");
    CHECK(compiled["nodes"] == 1);
    CHECK(compiled["class_variables"] == json::array({"Rain"}));
    CHECK(runCli({"compile", file}).out.find("Compiled Rain") == 0);
    CHECK(runCli({"compile", file, "--time-limit", "0"}).status == 3);
}

TEST_CASE("bad usage gets its cause and exit status 2") {
    const ScratchFolder folder;
    const std::string file = folder.write("weather.bif", weather);
    checkRefused({"compil", file}, "Did you mean \"compile\"?");
    checkRefused({}, "Start with a command: classify, compile");
    checkRefused({"compile", file, "--treshold", "0.3"}, "Did you mean --threshold?");
    checkRefused({"compile", file, "--threshold", "0.3", "--threshold", "0.4"}, "only once");
    checkRefused({"infer", file, "--target", "Rain", "Grass"}, "\"Grass\" is a word too many");
    checkRefused({"compile", file, "--threshold"}, "--threshold needs a value");
    checkRefused({"explain", file, "--limit", "1.5"}, "a whole number from 1");
    checkRefused({"infer", folder.path("absent.bif")}, "absent.bif");
    checkRefused({"infer", file, "--given", "Grass=a=[b, c]"}, "impossible");
    checkRefused({"infer", file, "--given", "Grass=wet", "--given", "Grass=dry"}, "two states of Grass");
    checkRefused({"compile", file, "--class", "Rain", "--threshold", "0.3"}, "needs --positive");
    checkRefused({"compile", file, "--threshold", "0,3"}, "from 0 to 1");
    checkRefused({"compile", file, "--class", "Rain", "--feature", "Rain"}, "named twice");
    checkRefused({"compile", file, "--method", "fast"}, "auto or blocks");
}
