#include "core/sensitivity/space.h"

#include "core/base/error.h"
#include "core/sensitivity/experiment.h"
#include "core/sensitivity/propositions.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

using namespace oddscope;

namespace {

doctest::Approx near(double value) {
    return doctest::Approx(value).epsilon(1e-9);
}

Target randomTarget(Random& random, const SampledClassifier& sample) {
    Target target;
    for (const int variable : sample.classifier.classes) {
        target.push_back({variable, random.below(sample.network[variable].stateCount())});
    }
    return target;
}

void checkAgainst(const ClosedEntry& closed, const EntrySensitivity& general) {
    CHECK(closed.terms.x0 == general.x0);
    CHECK(!whyInfeasible(closed.form, closed.terms));
    CHECK(closedDerivative(closed.form, closed.terms).value() == near(general.derivative));
    CHECK(closedValue(closed.form, closed.terms).value() == near(general.value()));
    for (const double x : {0.0, 0.03, 0.5, 0.9, 1.0}) {
        CHECK(closedFunction(closed.form, closed.terms, x).value() ==
              doctest::Approx(general.function.at(x).value()).epsilon(1e-6));
    }
}

} // namespace

TEST_CASE("The closed forms are the general functions on random multi-dimensional classifiers") {
    std::array<int, closedCases.size()> seen{};
    for (int seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const auto sample = sampleClassifier(random, {1 + seed % 4, 2 + random.below(2), 4, 2 + random.below(2)});
        validate(sample.network);
        const Target target = randomTarget(random, sample);
        const auto closed = closedEntries(sample.network, sample.classifier, target, sample.evidence);
        for (const auto& general : analyseSensitivity(sample.network, target, sample.evidence).entries) {
            const auto match = std::ranges::find(closed, general.entry, &ClosedEntry::entry);
            if (match == closed.end()) {
                CHECK(general.derivative == near(0));
                continue;
            }
            checkAgainst(*match, general);
            ++seen[std::ranges::find(closedCases, match->form) - closedCases.begin()];
        }
    }
    CHECK(std::ranges::min(seen) > 100);
}

TEST_CASE("A one-dimensional classifier with two classes lies on the feasible boundary") {
    Random random(5);
    for (int round = 0; round < 20; ++round) {
        const auto sample = sampleClassifier(random, {.classVariables = 1});
        const Target target = randomTarget(random, sample);
        for (const auto& entry : closedEntries(sample.network, sample.classifier, target, sample.evidence)) {
            CHECK(entry.terms.q == near(largestFeasibleQ(entry.form, entry.terms.p)));
        }
    }
}

TEST_CASE("The closed forms give nothing where they would divide by zero") {
    for (const ClosedCase form : closedCases) {
        CHECK(closedValue(form, {0, 0.5, 0.25}).has_value() == (form.kind == EntryKind::OtherState));
        CHECK(closedValue(form, {1, 0.5, 0.25}).has_value() == (form.kind == EntryKind::ObservedState));
        CHECK(closedFunction(form, {0, 0.5, 0.25}, 0.5).has_value() == (form.kind == EntryKind::OtherState));
    }
    // With p = 1 only the entry's row explains the evidence, so x = 0 makes it impossible.
    CHECK(!closedFunction({EntryKind::ObservedState, true}, {0.4, 1, 0.5}, 0));
    CHECK(closedFunction({EntryKind::ObservedState, true}, {0.4, 1, 0.5}, 0.1).value() == near(0.5));
}

TEST_CASE("An infeasible point says which bound it breaks") {
    const ClosedCase compatible{EntryKind::ClassPrior, true};
    const ClosedCase other{EntryKind::ClassPrior, false};
    CHECK(whyInfeasible(compatible, {0.5, 0.3, 0.6}).value().text().ends_with("at most p."));
    CHECK(!whyInfeasible(other, {0.5, 0.3, 0.6}));
    CHECK(whyInfeasible(other, {0.5, 0.7, 0.6}).value().text().ends_with("at most 1 − p."));
    CHECK(!whyInfeasible(other, {0.5, 0.9, 0.1}));
    CHECK(whyInfeasible(compatible, {1.5, 0.5, 0.2}).has_value());
    CHECK(whyInfeasible(compatible, {0.5, std::nan(""), 0.2}).has_value());
}

TEST_CASE("At level 1 the shares are the paper's 8%, 17%, 20% and 50%") {
    for (const ClosedCase form : closedCases) {
        const bool prior = form.kind == EntryKind::ClassPrior;
        const HighShares shares = highShares(form, 1);
        CHECK(std::abs(shares.multiDimensional - (prior ? 0.2046 : 1.0 / 12)) < (prior ? 5e-5 : 1e-5));
        CHECK(std::abs(shares.oneDimensional - (prior ? 0.5 : 1.0 / 6)) < 1e-5);
    }
}

TEST_CASE("At any level the shares are those of random terms") {
    Random random(11);
    constexpr int samples = 100000;
    for (const ClosedCase form : closedCases) {
        for (const double level : {0.1, 0.6, 3.0}) {
            double feasible = 0;
            double high = 0;
            double highOnBoundary = 0;
            for (int sample = 0; sample < samples; ++sample) {
                const ClosedTerms terms{random.uniform(), random.uniform(), random.uniform()};
                const double top = largestFeasibleQ(form, terms.p);
                feasible += terms.q <= top ? 1 : 0;
                high += terms.q <= top && isAboveLevel(form, terms, level) ? 1 : 0;
                highOnBoundary += isAboveLevel(form, {terms.x0, terms.p, top}, level) ? 1 : 0;
            }
            const HighShares shares = highShares(form, level);
            CHECK(std::abs(shares.multiDimensional - high / feasible) < 0.008);
            CHECK(std::abs(shares.oneDimensional - highOnBoundary / samples) < 0.008);
        }
    }
}

TEST_CASE("A high region is bounded by the level surface and the feasible boundary") {
    for (const ClosedCase form : closedCases) {
        for (const double level : {0.1, 1.0, 4.0}) {
            const auto regions = highRegions(form, level, 16);
            CHECK(regions.size() == (form.kind == EntryKind::ClassPrior ? 2 : 1));
            // The value times the entry's factor, which is defined at the ends of the axis too.
            const auto excess = [&](const ClosedTerms& at) {
                return at.q * posteriorFactor(form, at.p) - level * entryFactor(form.kind, at.x0);
            };
            for (const HighRegion& region : regions) {
                for (const ClosedTerms& at : region.floor.points) {
                    CHECK(excess(at) == near(0));
                    CHECK(!whyInfeasible(form, at));
                }
                for (const ClosedTerms& at : region.beyond.points) {
                    CHECK(excess(at) == near(0));
                }
                for (const ClosedTerms& at : region.lid.points) {
                    CHECK(excess(at) > -1e-9);
                    CHECK(at.q == largestFeasibleQ(form, at.p));
                }
            }
        }
    }
}

TEST_CASE("The experiment follows its seed, and its margins cover other seeds") {
    const auto first = runExperiment({.seed = 1, .classifiers = 150});
    const auto again = runExperiment({.seed = 1, .classifiers = 150});
    const auto other = runExperiment({.seed = 2, .classifiers = 150});
    REQUIRE(first.size() == 4);
    for (std::size_t index = 0; index < first.size(); ++index) {
        CHECK(first[index].classVariables == static_cast<int>(index) + 1);
        for (const auto kind : {&ExperimentResult::features, &ExperimentResult::priors}) {
            const MeasuredShare a = first[index].*kind;
            const MeasuredShare b = other[index].*kind;
            CHECK(a.mean == (again[index].*kind).mean);
            CHECK(a.margin != b.margin);
            CHECK(std::abs(a.mean - b.mean) < a.margin + b.margin);
            CHECK(a.margin < 0.09);
        }
    }
}

TEST_CASE("The experiment counts what the general functions count") {
    // The experiment's first classifiers, drawn again: one class variable, and a draw for the target after each.
    Random random(Random(7).next());
    double highPriors = 0;
    for (int round = 0; round < 40; ++round) {
        const auto sample = sampleClassifier(random, {.classVariables = 1});
        const Target target = randomTarget(random, sample);
        for (const auto& entry : analyseSensitivity(sample.network, target, sample.evidence).entries) {
            highPriors += entry.entry.variable == 0 && entry.isHigh() ? 1 : 0;
        }
    }
    CHECK(highPriors > 0);
    CHECK(runExperiment({.seed = 7, .classifiers = 40, .randomTarget = true})[0].priors.mean == near(highPriors / 80));
}

TEST_CASE("The experiment can be cancelled") {
    Control control;
    control.cancel();
    CHECK_THROWS_AS(runExperiment({}, control), Cancelled);
}
