#include "core/advice/completion_sampler.h"

#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

std::vector<double> boundsOf(const Variable& variable) {
    std::vector<double> bounds(variable.table.size());
    for (std::size_t index = 0; index < variable.rowCount(); ++index) {
        const std::span<const double> row = variable.row(index);
        double* own = &bounds[index * row.size()];
        std::partial_sum(row.begin(), row.end(), own);
        // The last possible state takes what rounding leaves, so that a state of probability zero is never drawn.
        std::size_t state = row.size();
        do {
            own[--state] = HUGE_VAL;
        } while (state > 0 && row[state] == 0);
    }
    return bounds;
}

} // namespace

CompletionSampler::CompletionSampler(const Network& network, const Classifier& classifier)
    : network_(network), classifier_(classifier) {
    const VariableSet needed = ancestorsOf(network, classifier.features);
    for (const int variable : topologicalOrder(network)) {
        if (!needed[variable]) {
            continue;
        }
        const Variable& owner = network[variable];
        Source source{variable, owner.stateCount(), {}, boundsOf(owner)};
        std::size_t stride = owner.table.size();
        for (const int parent : owner.parents) {
            stride /= network[parent].states.size();
            source.parentStrides.emplace_back(parent, stride);
        }
        sources_.push_back(std::move(source));
    }
}

bool CompletionSampler::setFindings(const Instance& findings, const Control& control) {
    findings_ = toEvidence(network_, classifier_, findings);
    std::vector<int> observed = classifier_.features;
    std::erase_if(observed, [this](int variable) { return findings_[variable] == unobserved; });
    const VariableSet above = ancestorsOf(network_, observed);
    below_.clear();
    for (const Source& source : sources_) {
        if (!above[source.variable]) {
            below_.push_back(&source);
        }
    }

    plan_ = makePlan(network_, {}, toSet(network_, observed), above, control);
    steps_ = advice::flatten(plan_, sizeof(Scaled), control);
    factors_.assign(plan_.factorSizes.size(), {});
    chosen_.assign(factors_.size(), 0);
    factors_[Plan::unit] = {1};
    for (const Plan::Slice& slice : plan_.slices) {
        const double* table = network_[slice.variable].table.data() + advice::startOf(slice, findings_);
        for (const std::size_t entry : slice.entries) {
            factors_[slice.factor].emplace_back(table[entry]);
        }
    }
    for (const advice::FlatStep& step : steps_) {
        control.check();
        for (const auto& start : step.starts) {
            Scaled sum;
            for (const auto& term : step.terms) {
                sum += factors_[step.first][start[0] + term[0]] * factors_[step.second][start[1] + term[1]];
            }
            factors_[step.result].push_back(sum);
        }
    }
    return !factors_.back().front().isZero();
}

// Each step picks one of the products that its chosen entry sums, in proportion, and so an entry of both its inputs.
void CompletionSampler::drawAncestors(Evidence& states, Random& random) {
    for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
        const auto& start = step->starts[chosen_[step->result]];
        advice::FlatStep::Places picked = start;
        if (step->terms.size() > 1) {
            const Scaled& sum = factors_[step->result][chosen_[step->result]];
            double rest = random.uniform();
            for (auto term = step->terms.begin(); term != step->terms.end() && rest >= 0; ++term) {
                const advice::FlatStep::Places places{start[0] + (*term)[0], start[1] + (*term)[1]};
                const Scaled product = factors_[step->first][places[0]] * factors_[step->second][places[1]];
                if (!product.isZero()) {
                    picked = places;
                    rest -= (product / sum).toDouble();
                }
            }
        }
        chosen_[step->first] = picked[0];
        chosen_[step->second] = picked[1];
    }
    for (const Plan::Slice& slice : plan_.slices) {
        if (findings_[slice.variable] == unobserved) {
            states[slice.variable] =
                static_cast<int>(slice.entries[chosen_[slice.factor]] % network_[slice.variable].states.size());
        }
    }
}

void CompletionSampler::drawInto(Evidence& states, Random& random) {
    states = findings_;
    drawAncestors(states, random);
    for (const Source* source : below_) {
        const double* bounds = source->bounds.data();
        for (const auto& [parent, stride] : source->parentStrides) {
            bounds += static_cast<std::size_t>(states[parent]) * stride;
        }
        // Counted without a branch, which no processor could predict.
        const double number = random.uniform();
        int state = 0;
        for (int earlier = 0; earlier + 1 < source->stateCount; ++earlier) {
            state += static_cast<int>(number >= bounds[earlier]);
        }
        states[source->variable] = state;
    }
}

Instance CompletionSampler::draw(Random& random) {
    Evidence states;
    drawInto(states, random);
    return toInstance(classifier_, states);
}

} // namespace oddscope
