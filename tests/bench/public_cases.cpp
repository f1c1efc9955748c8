#include "tests/bench/public_cases.h"

#include "core/network/graph.h"
#include "core/network/names.h"

#include <algorithm>

namespace oddscope::bench {
namespace {

struct Family {
    std::string file;
    std::vector<std::string> classes;
    std::vector<std::size_t> featureCounts{0}; ///< 0 is every leaf
};

std::vector<Case> casesOf(const Settings& settings, const std::vector<Family>& families) {
    std::vector<Case> cases;
    for (const Family& family : families) {
        std::optional<Project> project = publicNetwork(settings, family.file);
        for (std::size_t at = 0; project && at < family.classes.size(); ++at) {
            const Network& network = project->network;
            const int variable = variableNamed(network, family.classes[at]);
            const std::vector<int> distances = arcsAwayFrom(network, std::span(&variable, 1));
            for (const std::size_t count : family.featureCounts) {
                std::vector<int> leaves = leavesOf(network);
                std::ranges::stable_sort(leaves, {}, [&](int leaf) { return distances[leaf]; });
                leaves.resize(count == 0 ? leaves.size() : count);
                std::ranges::sort(leaves);
                project->classifier = makeClassifier(network, {variable}, leaves);
                const std::string name = family.file.substr(0, family.file.find('.')) + "-" + family.classes[at] +
                                         (count == 0 ? "" : "-" + std::to_string(count));
                if (settings.selects(name)) {
                    cases.push_back({name, *project});
                }
            }
        }
    }
    return cases;
}

} // namespace

std::vector<Case> paperCases(const Settings& settings) {
    return casesOf(settings, {{"win95pts.net",
                               {"GrphcsRltdDrvrSttngs", "NetPrint", "NtwrkCnfg", "PTROFFLINE", "PgOrnttnOK",
                                "PrntrAccptsTrtyp", "PrtDriver", "PrtMem", "PrtOn", "PrtPaper"}},
                              {"andes.net", {"TRY12", "VALUE3", "CHOOSE47", "MAXIMIZE34"}},
                              {"cpcs54.uai", {"x3", "x4", "x7", "x8", "x9"}}});
}

std::vector<Case> wideCases(const Settings& settings) {
    return casesOf(settings, {{"tcc4e.uai", {"x27"}, {21, 26, 30}},
                              {"emdec6g.uai", {"x29"}, {24, 27, 30, 33}},
                              {"alarm.bif", {"INTUBATION"}},
                              {"hailfinder.bif", {"Scenario"}},
                              {"hepar2.bif", {"Cirrhosis"}, {18}},
                              {"pathfinder.bif", {"Fault"}, {10}}});
}

std::vector<Case> frontierCases(const Settings& settings) {
    return casesOf(settings, {{"tcc4e.uai", {"x27"}, {38}},
                              {"emdec6g.uai", {"x29"}, {45}},
                              {"hepar2.bif", {"Cirrhosis"}, {26}},
                              {"pathfinder.bif", {"Fault"}, {20}}});
}

} // namespace oddscope::bench
