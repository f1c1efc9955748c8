#include "core/advice/staying.h"

#include "core/base/assertion.h"
#include "core/inference/case_classifier.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope::advice {

Probability Masses::probability() const {
    return {leaving.isZero() ? 1 : std::min((staying / (staying + leaving)).toDouble(), std::nextafter(1.0, 0.0))};
}

Staying::Staying(const Network& network, const Classifier& classifier, int decision, const Control& control)
    : network_(network), classifier_(classifier), decision_(decision), control_(control),
      sways_(connectedTo(network, classifier.classes, toSet(network, classifier.features))) {}

bool Staying::forEachCompletion(const Instance& findings, const FeatureSet& alsoOpen, double mostEntries,
                                const Visit& visit) const {
    std::vector<int> open;
    for (const int feature : alsoOpen) {
        open.push_back(classifier_.features[feature]);
    }
    for (int feature = 0; feature < std::ssize(findings); ++feature) {
        const int variable = classifier_.features[feature];
        if (findings[feature] == unobserved && sways_[variable] && !std::ranges::binary_search(alsoOpen, feature)) {
            open.push_back(variable);
        }
    }
    std::vector<int> targets = open;
    targets.insert(targets.end(), classifier_.classes.begin(), classifier_.classes.end());
    if (!open.empty() && jointStateCount(network_, targets) > mostEntries) {
        return false;
    }
    const Evidence evidence = toEvidence(network_, classifier_, findings);
    const PreparedQuery query(network_, targets, evidence, control_);
    constexpr double mostStepsPerEntry = 64;
    if (!open.empty() && query.cost() > mostStepsPerEntry * mostEntries) {
        return false;
    }

    const DecisionRule rule(network_, classifier_);
    const std::vector<Scaled> joint = query.joint(evidence, control_);
    const auto classStates = static_cast<std::size_t>(rule.classStateCount());
    std::vector<int> states(open.size());
    for (std::size_t index = 0; index * classStates < joint.size(); ++index) {
        if (index % 4096 == 0) {
            control_.check();
        }
        const auto scores = std::span(joint).subspan(index * classStates, classStates);
        Masses masses;
        (rule.decide(sharesOf(scores)) == decision_ ? masses.staying : masses.leaving) =
            std::accumulate(scores.begin(), scores.end(), Scaled());
        visit(states, masses);
        for (std::size_t at = open.size(); at-- > 0 && ++states[at] == network_[open[at]].stateCount();) {
            states[at] = 0;
        }
    }
    return true;
}

std::optional<Masses> Staying::sum(const Instance& findings, double mostEntries) const {
    Masses total;
    const auto add = [&](const std::vector<int>& /*states*/, const Masses& masses) {
        total.staying += masses.staying;
        total.leaving += masses.leaving;
    };
    return forEachCompletion(findings, {}, mostEntries, add) ? std::optional(total) : std::nullopt;
}

void Staying::draw(const Instance& findings, int draws, Random& random, Hits& hits) {
    if (!decider_) {
        sampler_.emplace(network_, classifier_);
        decider_.emplace(network_, classifier_, control_);
    }
    if (sampled_ != findings) {
        sampled_.reset();
        [[maybe_unused]] const bool possible = sampler_->setFindings(findings, control_);
        ODDSCOPE_ASSERT(possible);
        sampled_ = findings;
    }
    BatchDecider::Batch batch;
    while (hits.draws < draws) {
        control_.check();
        for (Evidence& states : batch) {
            sampler_->drawInto(states, random);
        }
        hits.staying += static_cast<int>(std::ranges::count(decider_->decide(batch, control_), decision_));
        hits.draws += static_cast<int>(batch.size());
    }
}

void Staying::drawToMargin(const Instance& findings, double margin, Random& random, Hits& hits) {
    // Stopping as soon as a lucky start allowed would make the margin too small.
    constexpr int fewestDraws = 2000;
    constexpr int mostDraws = 1'000'000'000;
    draw(findings, fewestDraws, random, hits);
    while (hits.probability().margin() > margin && hits.draws < mostDraws) {
        draw(findings, hits.draws + fewestDraws / 2, random, hits);
    }
}

} // namespace oddscope::advice
