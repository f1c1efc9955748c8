#include "core/advice/flat_plan.h"

#include "core/base/error.h"

#include <numeric>
#include <utility>

namespace oddscope::advice {

std::vector<FlatStep> flatten(const Plan& plan, double bytesPerEntry, const Control& control) {
    if (plan.steps.empty()) {
        throw LimitError(message("The network is too densely connected for exact inference."),
                         message("Ask about fewer variables, or remove some arcs."));
    }
    control.requireMemory(std::reduce(plan.factorSizes.begin(), plan.factorSizes.end()) *
                          (bytesPerEntry + 2 * sizeof(FlatStep::Places)));
    std::vector<FlatStep> steps;
    for (const Plan::Step& step : plan.steps) {
        control.check();
        FlatStep flat{step.factors[0], step.factors[1], step.factors[2], {FlatStep::Places{}}, {FlatStep::Places{}}};
        for (const Plan::Axis& axis : step.axes) {
            std::vector<FlatStep::Places>& places = axis.strides[2] == 0 ? flat.terms : flat.starts;
            for (const auto& [first, second] : std::exchange(places, {})) {
                for (std::size_t index = 0; index < axis.length; ++index) {
                    places.push_back({first + index * axis.strides[0], second + index * axis.strides[1]});
                }
            }
        }
        steps.push_back(std::move(flat));
    }
    return steps;
}

} // namespace oddscope::advice
