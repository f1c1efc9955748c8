#include "core/formats/readers/noisy_max.h"

namespace oddscope::formats {
namespace {

/// The distribution of the stronger of two effects. It subtracts nothing, so zeros and tiny numbers stay exact.
void strongerOf(const double* first, const double* second, std::size_t width, double* result) {
    double firstWeaker = 0;
    double secondWeaker = 0;
    for (std::size_t state = width; state-- > 0;) {
        result[state] = first[state] * (second[state] + secondWeaker) + firstWeaker * second[state];
        firstWeaker += first[state];
        secondWeaker += second[state];
    }
}

} // namespace

std::vector<double> expandNoisyMax(const std::vector<std::vector<double>>& effects, std::span<const double> leak) {
    const std::size_t width = leak.size();
    std::vector<double> table(leak.begin(), leak.end());
    for (const std::vector<double>& effect : effects) {
        std::vector<double> wider(table.size() / width * effect.size());
        double* next = wider.data();
        for (std::size_t row = 0; row < table.size(); row += width) {
            for (std::size_t column = 0; column < effect.size(); column += width, next += width) {
                strongerOf(&table[row], &effect[column], width, next);
            }
        }
        table = std::move(wider);
    }
    return table;
}

} // namespace oddscope::formats
