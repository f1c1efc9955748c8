#include "core/advice/batch_decider.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope::advice {

BatchDecider::BatchDecider(const Network& network, const Classifier& classifier, const Control& control)
    : model_(network, classifier, control), scorer_(model_, control), scores_(model_.rule().classStateCount()) {
    model_.hasHiddenVariables() ? preparePlan(control) : prepareTerms(control);
}

void BatchDecider::prepareTerms(const Control& control) {
    const Network& network = model_.network();
    for (const search::ScoreModel::Factor& factor : model_.factors()) {
        // A draw is possible, so a factor that all scores share cannot matter.
        if (factor.layers.empty()) {
            continue;
        }
        Term& term = terms_.emplace_back();
        std::size_t size = scores_.size();
        for (auto variable = factor.scope.rbegin(); variable != factor.scope.rend(); ++variable) {
            term.strides.emplace_back(*variable, size);
            size *= network[*variable].states.size();
        }
        control.requireMemory(static_cast<double>(size * sizeof(double)));
        term.logs.resize(size);
        for (std::size_t place = 0; place < size; ++place) {
            term.logs[place] = factor.logsFor(static_cast<int>(place % scores_.size()))[place / scores_.size()];
        }
    }
}

void BatchDecider::preparePlan(const Control& control) {
    const Network& network = model_.network();
    const Classifier& classifier = model_.classifier();
    std::vector<int> known = classifier.features;
    known.insert(known.end(), classifier.classes.begin(), classifier.classes.end());
    plan_ = makePlan(network, classifier.classes, toSet(network, classifier.features), ancestorsOf(network, known),
                     control);
    constexpr double mostEntries = 2e6;
    if (std::reduce(plan_.factorSizes.begin(), plan_.factorSizes.end()) > mostEntries) {
        return;
    }
    steps_ = flatten(plan_, sizeof(Lanes), control);
    for (const double size : plan_.factorSizes) {
        factors_.emplace_back(static_cast<std::size_t>(size));
    }
    factors_[Plan::unit].front().fill(1);
    for (const Plan::Slice& slice : plan_.slices) {
        if (slice.observedStrides.empty()) {
            fill(slice, {});
        }
    }
    answerPlaces_ = search::offsetsWithin(network, classifier.classes, plan_.answerScope);
}

bool BatchDecider::sumTerms(const Evidence& states) {
    std::ranges::fill(scores_, 0);
    for (const Term& term : terms_) {
        const double* logs = term.logs.data();
        for (const auto& [variable, stride] : term.strides) {
            logs += static_cast<std::size_t>(states[variable]) * stride;
        }
        std::transform(scores_.begin(), scores_.end(), logs, scores_.begin(), std::plus());
    }
    const double best = std::ranges::max(scores_);
    for (double& score : scores_) {
        score = std::exp(score - best);
    }
    return best > search::logOfZero;
}

void BatchDecider::fill(const Plan::Slice& slice, const Batch& batch) {
    std::array<const double*, lanes> tables{};
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        tables[lane] = model_.network()[slice.variable].table.data() + startOf(slice, batch[lane]);
    }
    Lanes* filled = factors_[slice.factor].data();
    for (const std::size_t entry : slice.entries) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            (*filled)[lane] = tables[lane][entry];
        }
        ++filled;
    }
}

void BatchDecider::eliminate(const Batch& batch, const Control& control) {
    for (const Plan::Slice& slice : plan_.slices) {
        if (!slice.observedStrides.empty()) {
            fill(slice, batch);
        }
    }
    control.check();
    for (const FlatStep& step : steps_) {
        Lanes* result = factors_[step.result].data();
        for (const auto& start : step.starts) {
            const Lanes* first = &factors_[step.first][start[0]];
            const Lanes* second = &factors_[step.second][start[1]];
            Lanes sum{};
            for (const auto& term : step.terms) {
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    sum[lane] += first[term[0]][lane] * second[term[1]][lane];
                }
            }
            *result++ = sum;
        }
    }
}

// Every factor is a probability, so what underflowed on the way is far below a sum of this size.
bool BatchDecider::readLane(std::size_t lane) {
    constexpr double safeSum = 1e-200;
    for (std::size_t state = 0; state < scores_.size(); ++state) {
        scores_[state] = factors_.back()[answerPlaces_[state]][lane];
    }
    return std::reduce(scores_.begin(), scores_.end()) > safeSum;
}

bool BatchDecider::isNearATie() const {
    constexpr double near = 1e-8;
    const Classifier& classifier = model_.classifier();
    if (classifier.rule == Rule::Threshold) {
        const double posterior = scores_[classifier.positiveState] / std::reduce(scores_.begin(), scores_.end());
        return std::abs(posterior - classifier.threshold) < near;
    }
    const double level = std::ranges::max(scores_) * (1 - near);
    return std::ranges::count_if(scores_, [level](double score) { return score > level; }) > 1;
}

std::array<int, BatchDecider::lanes> BatchDecider::decide(const Batch& batch, const Control& control) {
    if (!steps_.empty()) {
        eliminate(batch, control);
    }
    search::Effort effort(control);
    std::array<int, lanes> decisions{};
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const bool scored = model_.hasHiddenVariables() ? !steps_.empty() && readLane(lane) : sumTerms(batch[lane]);
        decisions[lane] = scored && !isNearATie()
                              ? model_.rule().decide(scores_)
                              : scorer_.scores(toInstance(model_.classifier(), batch[lane]), effort).decision;
    }
    return decisions;
}

} // namespace oddscope::advice
