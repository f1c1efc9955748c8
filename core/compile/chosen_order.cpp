#include "core/compile/chosen_order.h"

#include <algorithm>
#include <numeric>

namespace oddscope {

std::vector<int> chosenOrder(const Project& project) {
    const std::vector<int>& chosen = project.featureOrder;
    std::vector<std::size_t> place(project.network.size(), chosen.size());
    for (std::size_t at = 0; at < chosen.size(); ++at) {
        place[chosen[at]] = at;
    }
    std::vector<int> order(chosen.empty() ? 0 : project.classifier.features.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int feature) { return place[project.classifier.features[feature]]; });
    return order;
}

} // namespace oddscope
