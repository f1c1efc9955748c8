#include "tests/core/advice/weighed_case.h"

#include "tests/support/brute_force.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace oddscope::testing {
namespace {

bool completes(const Instance& whole, const Instance& findings) {
    return std::ranges::equal(whole, findings, [](int state, int seen) { return seen == unobserved || seen == state; });
}

long double totalOf(const std::vector<long double>& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 0.0L);
}

} // namespace

WeighedCase::WeighedCase(RandomCase source) : SolvedCase(std::move(source)) {
    for (const std::vector<long double>& byClassState : bruteScores(network, classifier)) {
        std::vector<long double>& byDecision = scores_.emplace_back(decisionCount(network, classifier));
        for (int state = 0; state < std::ssize(byClassState); ++state) {
            byDecision[decisionOfClassState(network, classifier, state)] += byClassState[state];
        }
    }
}

std::vector<long double> WeighedCase::scores(const Instance& findings) const {
    std::vector<long double> sums(scores_.front().size());
    for (std::size_t index = 0; index < scores_.size(); ++index) {
        if (completes(table.instances()[index], findings)) {
            std::ranges::transform(sums, scores_[index], sums.begin(), std::plus());
        }
    }
    return sums;
}

long double WeighedCase::probability(const Instance& findings) const {
    return totalOf(scores(findings));
}

int WeighedCase::decisionFrom(const Instance& findings) const {
    const std::vector<long double> sums = scores(findings);
    if (totalOf(sums) == 0) {
        return impossible;
    }
    constexpr long double tie = 1 - 1e-12L;
    if (classifier.rule == Rule::Threshold) {
        const int positive = positiveDecision(network, classifier);
        return sums[positive] >= classifier.threshold * totalOf(sums) * tie ? positive : 1 - positive;
    }
    const long double level = std::ranges::max(sums) * tie;
    return static_cast<int>(std::ranges::find_if(sums, [&](long double sum) { return sum >= level; }) - sums.begin());
}

double WeighedCase::staying(const Instance& findings, int decision) const {
    long double stays = 0;
    long double all = 0;
    for (std::size_t index = 0; index < scores_.size(); ++index) {
        if (const Instance& whole = table.instances()[index]; completes(whole, findings)) {
            all += totalOf(scores_[index]);
            stays += table.decision(whole) == decision ? totalOf(scores_[index]) : 0;
        }
    }
    return static_cast<double>(stays / all);
}

bool WeighedCase::guarantees(const std::vector<std::vector<bool>>& box, int decision) const {
    return std::ranges::all_of(table.instances(), [&](const Instance& whole) {
        const bool inside =
            std::ranges::equal(box, whole, [](const std::vector<bool>& allowed, int state) { return allowed[state]; });
        return !inside || table.decision(whole) == decision || table.decision(whole) == impossible;
    });
}

Instance WeighedCase::possibleFindings(Random& random, double unobservedShare) const {
    Instance findings = table.randomInstance(random);
    while (table.decision(findings) == impossible) {
        findings = table.randomInstance(random);
    }
    for (int& state : findings) {
        state = random.chance(unobservedShare) ? unobserved : state;
    }
    return findings;
}

const WeighedCase& weighedCase(std::uint64_t seed) {
    static std::map<std::uint64_t, WeighedCase> solved;
    return solved.try_emplace(seed, anyCase(seed)).first->second;
}

Instance onlyOn(const Instance& findings, const FeatureSet& features) {
    Instance part(findings.size(), unobserved);
    for (const int feature : features) {
        part[feature] = findings[feature];
    }
    return part;
}

std::vector<FeatureSet> setsOfFindings(const Instance& findings) {
    std::vector<FeatureSet> sets(1);
    for (int feature = 0; feature < std::ssize(findings); ++feature) {
        for (std::size_t at = 0, count = sets.size(); at < count && findings[feature] != unobserved; ++at) {
            sets.push_back(sets[at]);
            sets.back().push_back(feature);
        }
    }
    return sets;
}

} // namespace oddscope::testing
