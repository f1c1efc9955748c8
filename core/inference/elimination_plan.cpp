#include "core/inference/elimination_plan.h"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

namespace oddscope {
namespace {

Scope unionOf(const Scope& a, const Scope& b) {
    Scope both;
    std::ranges::set_union(a, b, std::back_inserter(both));
    return both;
}

/// How far one state of `variable` moves an index over `variables`, the first slowest; 0 if it is not among them.
std::size_t strideOf(const Network& network, const std::vector<int>& variables, int variable) {
    std::size_t stride = 1;
    for (auto other = variables.rbegin(); other != variables.rend(); ++other) {
        if (*other == variable) {
            return stride;
        }
        stride *= network[*other].states.size();
    }
    return 0;
}

/// Neighbouring loops that run through memory as one are joined.
void appendAxis(std::vector<Plan::Axis>& axes, const Plan::Axis& inner) {
    const auto continues = [&](std::size_t outerStride, std::size_t stride) {
        return outerStride == stride * inner.length;
    };
    if (axes.back().length == 1 || std::ranges::equal(axes.back().strides, inner.strides, continues)) {
        axes.back() = {axes.back().length * inner.length, inner.strides};
    } else {
        axes.push_back(inner);
    }
}

class Planner {
public:
    Planner(const Network& network, std::span<const int> targets, const VariableSet& observed)
        : network_(network), observed_(observed), kept_(toSet(network, targets)), holders_(network.size()) {
        for (int variable = 0; variable < network.size(); ++variable) {
            if (kept_[variable] && !observed[variable]) {
                plan_.answerScope.push_back(variable);
            }
        }
    }

    void addTable(int variable) {
        std::vector<int> family = network_[variable].parents;
        family.push_back(variable);
        Plan::Slice slice{.variable = variable, .entries = {0}};
        Scope scope;
        for (const int member : family) {
            if (observed_[member]) {
                slice.observedStrides.emplace_back(member, strideOf(network_, family, member));
            } else {
                scope.push_back(member);
            }
        }
        std::ranges::sort(scope);
        for (const int member : scope) {
            const std::size_t stride = strideOf(network_, family, member);
            for (const std::size_t entry : std::exchange(slice.entries, {})) {
                for (std::size_t state = 0; state < network_[member].states.size(); ++state) {
                    slice.entries.push_back(entry + state * stride);
                }
            }
        }
        slice.factor = addFactor(scope);
        plan_.slices.push_back(std::move(slice));
    }

    Plan finish(const Control& control) {
        const auto order = findEliminationOrder(network_, scopes_, kept_, control);
        if (!order) {
            return {.cost = std::numeric_limits<double>::infinity()};
        }
        for (const int variable : *order) {
            if (!holders_[variable].empty()) {
                multiplyAll(holders_[variable]);
            }
        }
        multiplyAll(unused_);
        return std::move(plan_);
    }

private:
    std::size_t addFactor(const Scope& scope) {
        const std::size_t factor = scopes_.size();
        scopes_.push_back(scope);
        plan_.factorSizes.push_back(jointStateCount(network_, scope));
        unused_.insert(factor);
        for (const int variable : scope) {
            holders_[variable].insert(factor);
        }
        return factor;
    }

    /// Small factors first, each with the partner that widens it least. Takes at least one step.
    void multiplyAll(const std::set<std::size_t>& factors) {
        std::set<std::pair<double, std::size_t>> bySize;
        for (const std::size_t factor : factors) {
            bySize.emplace(plan_.factorSizes[factor], factor);
        }
        while (bySize.size() < 2) {
            bySize.emplace(static_cast<double>(bySize.size()) - 2, Plan::unit);
        }
        while (bySize.size() > 1) {
            const std::size_t first = bySize.extract(bySize.begin()).value().second;
            constexpr std::size_t mostPartners = 12;
            const auto last = std::next(bySize.begin(), static_cast<int>(std::min(bySize.size(), mostPartners)));
            const auto partner = std::ranges::min_element(bySize.begin(), last, {}, [&](const auto& candidate) {
                return jointStateCount(network_, unionOf(scopes_[first], scopes_[candidate.second]));
            });
            const std::size_t product = multiply(first, bySize.extract(partner).value().second);
            bySize.emplace(plan_.factorSizes[product], product);
        }
    }

    std::size_t multiply(std::size_t a, std::size_t b) {
        const Scope both = unionOf(scopes_[a], scopes_[b]);
        unused_.erase(a);
        unused_.erase(b);
        Scope remaining;
        for (const int variable : both) {
            holders_[variable].erase(a);
            holders_[variable].erase(b);
            if (kept_[variable] || !holders_[variable].empty()) {
                remaining.push_back(variable);
            }
        }
        Plan::Step step{.factors = {a, b, addFactor(remaining)}, .axes = {Plan::Axis{}}};
        for (const int variable : both) {
            Plan::Axis axis{.length = network_[variable].states.size()};
            std::ranges::transform(step.factors, axis.strides.begin(),
                                   [&](std::size_t factor) { return strideOf(network_, scopes_[factor], variable); });
            appendAxis(step.axes, axis);
        }
        plan_.cost += jointStateCount(network_, both);
        plan_.steps.push_back(std::move(step));
        return scopes_.size() - 1;
    }

    const Network& network_;
    const VariableSet& observed_;
    VariableSet kept_;
    std::vector<Scope> scopes_{Scope{}};         ///< by factor
    std::set<std::size_t> unused_;               ///< the factors that no step has taken yet
    std::vector<std::set<std::size_t>> holders_; ///< by variable, the unused factors that have it
    Plan plan_;
};

} // namespace

Plan makePlan(const Network& network, std::span<const int> targets, const VariableSet& observed,
              const VariableSet& included, const Control& control) {
    Planner planner(network, targets, observed);
    for (int variable = 0; variable < network.size(); ++variable) {
        if (included[variable]) {
            planner.addTable(variable);
        }
    }
    return planner.finish(control);
}

} // namespace oddscope
