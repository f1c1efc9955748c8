#include "core/inference/query.h"

#include "core/base/error.h"
#include "core/inference/elimination_plan.h"

#include <algorithm>
#include <numeric>

namespace oddscope {
namespace {

using Factors = std::vector<std::vector<Scaled>>;

/// Runs a step's loops as `sum += a * b`, where each of the three may be any of the step's factors.
class Kernel {
public:
    explicit Kernel(const Control& control) : control_(control) {}

    /// `roles` has the places in the step of a, b and the sum.
    void run(const Plan::Step& step, std::array<int, 3> roles, const Scaled* a, const Scaled* b, Scaled* sum) {
        roles_ = roles;
        innermost_ = &step.axes.back();
        loop(step.axes.data(), a, b, sum);
    }

private:
    void loop(const Plan::Axis* axis, const Scaled* a, const Scaled* b, Scaled* sum) {
        const std::size_t length = axis->length;
        const std::size_t aStride = axis->strides[roles_[0]];
        const std::size_t bStride = axis->strides[roles_[1]];
        const std::size_t sumStride = axis->strides[roles_[2]];
        if (axis != innermost_) {
            for (std::size_t i = 0; i < length; ++i) {
                loop(axis + 1, a + i * aStride, b + i * bStride, sum + i * sumStride);
            }
            return;
        }
        for (std::size_t i = 0; i < length; ++i) {
            if (!a[i * aStride].isZero() && !b[i * bStride].isZero()) {
                sum[i * sumStride] += a[i * aStride] * b[i * bStride];
            }
        }
        constexpr std::size_t workBetweenChecks = 100'000;
        if ((uncheckedWork_ += length) > workBetweenChecks) {
            uncheckedWork_ = 0;
            control_.check();
        }
    }

    const Control& control_;
    std::array<int, 3> roles_{};
    const Plan::Axis* innermost_ = nullptr;
    std::size_t uncheckedWork_ = 0;
};

/// The most numbers that are held at once when a step's inputs are dropped after it.
double peakSize(const Plan& plan) {
    double held = 0;
    for (const Plan::Slice& slice : plan.slices) {
        held += plan.factorSizes[slice.factor];
    }
    double peak = held;
    for (const Plan::Step& step : plan.steps) {
        held += plan.factorSizes[step.factors[2]];
        peak = std::max(peak, held);
        held -= plan.factorSizes[step.factors[0]] + plan.factorSizes[step.factors[1]];
    }
    return peak;
}

std::size_t offsetOf(const Plan::Slice& slice, const Evidence& evidence) {
    std::size_t offset = 0;
    for (const auto& [variable, stride] : slice.observedStrides) {
        offset += static_cast<std::size_t>(evidence[variable]) * stride;
    }
    return offset;
}

enum class Keep { Answer, Everything };

Factors passForward(const Network& network, std::span<const int> targets, const Plan& plan, const Evidence& evidence,
                    Keep keep, const Control& control) {
    if (plan.steps.empty()) {
        throw LimitError(message("The network is too densely connected for exact inference."),
                         message("Ask about fewer variables, or remove some arcs."));
    }
    const double kept = keep == Keep::Everything ? std::reduce(plan.factorSizes.begin(), plan.factorSizes.end()) : 0;
    control.requireMemory((kept + peakSize(plan) + 2 * jointStateCount(network, targets)) * sizeof(Scaled));

    Factors factors(plan.factorSizes.size());
    factors[Plan::unit] = {1};
    for (const Plan::Slice& slice : plan.slices) {
        const double* table = network[slice.variable].table.data() + offsetOf(slice, evidence);
        factors[slice.factor].reserve(slice.entries.size());
        for (const std::size_t entry : slice.entries) {
            factors[slice.factor].emplace_back(table[entry]);
        }
    }
    Kernel kernel(control);
    for (const Plan::Step& step : plan.steps) {
        const auto [a, b, result] = step.factors;
        factors[result].resize(static_cast<std::size_t>(plan.factorSizes[result]));
        kernel.run(step, {0, 1, 2}, factors[a].data(), factors[b].data(), factors[result].data());
        for (const std::size_t input : {a, b}) {
            if (keep == Keep::Answer && input != Plan::unit) {
                factors[input] = std::vector<Scaled>();
            }
        }
    }
    return factors;
}

/// For each entry of the plan's answer, the joint state of the targets that it stands for. The two differ because
/// targets come in any order, and may repeat or be observed.
std::vector<std::size_t> jointStatesOfAnswer(const Network& network, std::span<const int> targets, const Plan& plan,
                                             Evidence states) {
    std::vector<std::size_t> indices(static_cast<std::size_t>(plan.factorSizes.back()));
    for (const int variable : plan.answerScope) {
        states[variable] = 0;
    }
    for (std::size_t& index : indices) {
        index = jointIndex(network, targets, states);
        for (auto variable = plan.answerScope.rbegin(); variable != plan.answerScope.rend(); ++variable) {
            if (++states[*variable] < network[*variable].stateCount()) {
                break;
            }
            states[*variable] = 0;
        }
    }
    return indices;
}

std::vector<Scaled> readJoint(const Network& network, std::span<const int> targets, const Plan& plan,
                              const Evidence& evidence, const Factors& factors) {
    std::vector<Scaled> joint(static_cast<std::size_t>(jointStateCount(network, targets)));
    const std::vector<std::size_t> indices = jointStatesOfAnswer(network, targets, plan, evidence);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        joint[indices[i]] = factors.back()[i];
    }
    return joint;
}

} // namespace

PreparedQuery::PreparedQuery(const Network& network, std::span<const int> targets, const Evidence& evidence,
                             const Control& control, std::span<const int> alsoIncluded)
    : network_(&network), targets_(targets.begin(), targets.end()) {
    std::vector<int> needed = targets_;
    needed.insert(needed.end(), alsoIncluded.begin(), alsoIncluded.end());
    VariableSet observed(network.variables.size());
    for (int variable = 0; variable < network.size(); ++variable) {
        if (evidence[variable] != unobserved) {
            observed[variable] = true;
            needed.push_back(variable);
        }
    }
    plan_ = std::make_shared<Plan>(makePlan(network, targets, observed, ancestorsOf(network, needed), control));
}

double PreparedQuery::cost() const {
    return plan_->cost;
}

std::vector<Scaled> PreparedQuery::joint(const Evidence& evidence, const Control& control) const {
    const Factors factors = passForward(*network_, targets_, *plan_, evidence, Keep::Answer, control);
    return readJoint(*network_, targets_, *plan_, evidence, factors);
}

Derivatives::Derivatives(PreparedQuery query, Evidence evidence, const Control& control)
    : query_(std::move(query)), evidence_(std::move(evidence)),
      factors_(passForward(*query_.network_, query_.targets_, *query_.plan_, evidence_, Keep::Everything, control)) {}

std::vector<Scaled> Derivatives::joint() const {
    return readJoint(*query_.network_, query_.targets_, *query_.plan_, evidence_, factors_);
}

TableDerivatives Derivatives::of(std::span<const std::size_t> jointStates, const Control& control) const {
    const Network& network = *query_.network_;
    const Plan& plan = *query_.plan_;
    std::vector<bool> wanted(static_cast<std::size_t>(jointStateCount(network, query_.targets_)));
    for (const std::size_t state : jointStates) {
        wanted[state] = true;
    }
    Factors byFactor(factors_.size());
    for (const std::size_t state : jointStatesOfAnswer(network, query_.targets_, plan, evidence_)) {
        byFactor.back().emplace_back(wanted[state] ? 1 : 0);
    }

    Kernel kernel(control);
    for (auto step = plan.steps.rbegin(); step != plan.steps.rend(); ++step) {
        const std::vector<Scaled> byResult = std::exchange(byFactor[step->factors[2]], {});
        for (const int side : {0, 1}) {
            std::vector<Scaled>& byInput = byFactor[step->factors[side]];
            byInput.resize(factors_[step->factors[side]].size());
            kernel.run(*step, {2, 1 - side, side}, byResult.data(), factors_[step->factors[1 - side]].data(),
                       byInput.data());
        }
    }

    TableDerivatives derivatives(network.variables.size());
    for (const Plan::Slice& slice : plan.slices) {
        derivatives[slice.variable].resize(network[slice.variable].table.size());
        const std::size_t offset = offsetOf(slice, evidence_);
        for (std::size_t i = 0; i < slice.entries.size(); ++i) {
            derivatives[slice.variable][offset + slice.entries[i]] = byFactor[slice.factor][i];
        }
    }
    return derivatives;
}

} // namespace oddscope
