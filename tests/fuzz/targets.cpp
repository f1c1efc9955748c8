#include "tests/fuzz/targets.h"

#include <cstdint>
#include <cstdlib>
#include <iostream>

namespace oddscope::testing {

const std::map<std::string, FuzzTarget>& fuzzTargets() {
    static const std::map<std::string, FuzzTarget> targets = [] {
        std::map<std::string, FuzzTarget> all{{"file", fuzzFile},
                                              {"csv", std::bind_front(fuzzTable, TableKind::Csv)},
                                              {"arff", std::bind_front(fuzzTable, TableKind::Arff)},
                                              {"xlsx", std::bind_front(fuzzTable, TableKind::Xlsx)},
                                              {"lesson", fuzzLesson},
                                              {"answers", fuzzAnswers}};
        for (const FormatInfo& info : fileFormats()) {
            all[info.extensions.front()] = std::bind_front(fuzzParser, info.format);
        }
        return all;
    }();
    return targets;
}

namespace {

const FuzzTarget& chosenTarget() {
    const char* name = std::getenv("ODDSCOPE_FUZZ");
    if (name != nullptr && fuzzTargets().contains(name)) {
        return fuzzTargets().at(name);
    }
    std::cerr << "Set ODDSCOPE_FUZZ to one of these:";
    for (const auto& [known, target] : fuzzTargets()) {
        std::cerr << ' ' << known;
    }
    std::cerr << '\n';
    std::_Exit(2);
}

} // namespace
} // namespace oddscope::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const oddscope::testing::FuzzTarget& target = oddscope::testing::chosenTarget();
    target({reinterpret_cast<const char*>(data), size});
    return 0;
}
