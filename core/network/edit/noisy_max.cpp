#include "core/network/edit/noisy_max.h"

#include "core/base/error.h"
#include "core/network/edit/rows.h"

#include <algorithm>

namespace oddscope {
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

/// The distribution of one cause's effect, from the strongest state to "absent".
std::vector<double> effectOf(std::vector<double> chances, bool absentIsFirst, const Message& ifTooMuch) {
    if (absentIsFirst) {
        std::ranges::reverse(chances);
    }
    chances.push_back(0);
    try {
        complement(chances, static_cast<int>(chances.size()) - 1);
    } catch (const InputError&) {
        throw InputError(ifTooMuch);
    }
    return chances;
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

std::vector<double> noisyMaxTable(const Network& network, int variable, const NoisyCauses& causes) {
    std::vector<std::vector<double>> effects;
    std::size_t cause = 0;
    for (const int parent : network[variable].parents) {
        std::vector<double>& ofParent = effects.emplace_back();
        for (const std::string& state : network[parent].states) {
            const std::vector<double> effect =
                effectOf(causes.chances.at(cause++), causes.absentIsFirst,
                         message("The chances for \"%1\" = \"%2\" sum to more than 1.", network[parent].name, state));
            ofParent.insert(ofParent.end(), effect.begin(), effect.end());
        }
    }
    const std::vector<double> leak = effectOf(causes.chances.at(cause), causes.absentIsFirst,
                                              message("The chances for the leak sum to more than 1."));
    std::vector<double> table = expandNoisyMax(effects, leak);
    for (auto row = table.begin(); causes.absentIsFirst && row != table.end(); row += std::ssize(leak)) {
        std::reverse(row, row + std::ssize(leak));
    }
    return table;
}

} // namespace oddscope
