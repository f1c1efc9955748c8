#pragma once

#include "tests/bench/bench.h"

namespace oddscope::bench {

struct Case {
    std::string name;
    Project project;
};

/// The 19 classifiers of Table 1 of the 2019 paper, as far as the settings select them and their networks are there.
std::vector<Case> paperCases(const Settings& settings);

/// Many features, or many classes: a class with the leaves nearest to it.
std::vector<Case> wideCases(const Settings& settings);

/// The same at sizes that take seconds to minutes.
std::vector<Case> frontierCases(const Settings& settings);

} // namespace oddscope::bench
