#include "core/base/random.h"

#include <numeric>

namespace oddscope {

int Random::weighted(std::span<const double> weights) {
    double rest = uniform() * std::accumulate(weights.begin(), weights.end(), 0.0);
    int chosen = 0;
    for (int index = 0; index < static_cast<int>(weights.size()) && rest >= 0; ++index) {
        if (weights[index] > 0) {
            chosen = index;
            rest -= weights[index];
        }
    }
    return chosen;
}

} // namespace oddscope
