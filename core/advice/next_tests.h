#pragma once

#include "core/inference/inference.h"

namespace oddscope {

/// One result that a test may have.
struct TestResult {
    double probability = 0;    ///< given the findings
    int decision = impossible; ///< once it is entered; `impossible` where its probability is zero
    double posterior = 0;      ///< of that decision
};

/// What observing one more feature is worth. Every number is exact.
struct NextTest {
    int feature = 0;
    double information = 0;       ///< about the class, in bits
    double changeProbability = 0; ///< that this test alone changes the decision
    double cost = 1;
    std::vector<TestResult> results; ///< by state

    double worth() const { return information / cost; }
};

struct TestRanking {
    Classification classification; ///< what the rule decides from the findings so far
    double uncertainty = 0;        ///< the entropy of the class in bits, which no test's information exceeds
    std::vector<NextTest> tests;   ///< each unobserved feature, the best first; none if the findings are impossible
};

/// Ranks the unobserved features by information for their cost, with a pair of passes for each class state and not for
/// each test. `costs` are by feature, as from testCosts(); none means that every test costs 1.
TestRanking rankTests(const Network& network, const Classifier& classifier, const Instance& findings,
                      std::span<const double> costs = {}, const Control& control = Control::none());

} // namespace oddscope
