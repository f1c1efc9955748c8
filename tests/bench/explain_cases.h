#pragma once

#include "tests/bench/public_cases.h"
#include "tests/support/networks.h"

namespace oddscope::bench {

/// The classifiers of Table 1, and one whose instances have very many reasons.
inline std::vector<Case> explainCases(const Settings& settings) {
    std::vector<Case> cases = paperCases(settings);
    if (const std::string name = "naive-30"; settings.selects(name)) {
        const testing::RandomCase naive = testing::naiveFamily(30);
        cases.push_back({name, {naive.network, naive.classifier}});
    }
    return cases;
}

} // namespace oddscope::bench
