#include "core/learn/expectation.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace oddscope {
namespace {

bool observesAllParents(const Network& network, const Evidence& evidence) {
    for (int variable = 0; variable < network.size(); ++variable) {
        if (evidence[variable] != unobserved && std::ranges::any_of(network[variable].parents, [&](int parent) {
                return evidence[parent] == unobserved;
            })) {
            return false;
        }
    }
    return true;
}

} // namespace

CaseCounter::CaseCounter(const Network& network, const CountedCases& cases, const Control& control)
    : network_(network), control_(control) {
    constexpr std::size_t mostPlannedTables = 400'000;
    for (const Variable& variable : network.variables) {
        wholeCounts_.emplace_back(variable.table.size());
    }
    for (const auto& counted : cases) {
        control.check();
        const Evidence& evidence = counted.first;
        VariableSet observed(evidence.size());
        std::transform(evidence.begin(), evidence.end(), observed.begin(),
                       [](int state) { return state != unobserved; });
        if (observesAllParents(network, evidence)) {
            whole_.push_back(&evidence);
            for (int variable = 0; variable < network.size(); ++variable) {
                if (observed[variable]) {
                    wholeCounts_[variable][entryOf(variable, evidence)] += counted.second;
                }
            }
            continue;
        }
        Group& group = groups_[observed];
        group.cases.push_back(&counted);
        if (!group.query && groups_.size() * evidence.size() <= mostPlannedTables) {
            group.query = queryOf(group);
        }
    }
}

PreparedQuery CaseCounter::queryOf(const Group& group) const {
    return group.query ? *group.query : PreparedQuery(network_, {}, group.cases.front()->first, control_);
}

std::size_t CaseCounter::entryOf(int variable, const Evidence& evidence) const {
    const Variable& owner = network_[variable];
    return jointIndex(network_, owner.parents, evidence) * owner.states.size() + evidence[variable];
}

Expectation CaseCounter::expect() const {
    Expectation result{wholeCounts_};
    for (int variable = 0; variable < network_.size(); ++variable) {
        for (std::size_t entry = 0; entry < wholeCounts_[variable].size(); ++entry) {
            if (const double count = wholeCounts_[variable][entry]; count > 0) {
                result.logLikelihood += count * std::log(network_[variable].table[entry]);
            }
        }
    }
    for (const auto& [observed, group] : groups_) {
        const PreparedQuery query = queryOf(group);
        for (const auto* counted : group.cases) {
            const Derivatives passes(query, counted->first, control_);
            const Scaled probability = passes.joint().front();
            result.logLikelihood += counted->second * probability.log();
            if (probability.isZero()) {
                continue;
            }
            // P(an entry is used, evidence) is the entry times the derivative by it.
            const Scaled weight = Scaled(counted->second) / probability;
            const TableDerivatives derivatives = passes.of(std::array<std::size_t, 1>{0}, control_);
            for (int variable = 0; variable < network_.size(); ++variable) {
                for (std::size_t entry = 0; entry < derivatives[variable].size(); ++entry) {
                    if (const Scaled& derivative = derivatives[variable][entry]; !derivative.isZero()) {
                        result.counts[variable][entry] +=
                            (derivative * network_[variable].table[entry] * weight).toDouble();
                    }
                }
            }
        }
    }
    return result;
}

std::vector<Evidence> CaseCounter::impossibleCases() const {
    std::vector<Evidence> found;
    for (const Evidence* evidence : whole_) {
        for (int variable = 0; variable < network_.size(); ++variable) {
            if ((*evidence)[variable] != unobserved && network_[variable].table[entryOf(variable, *evidence)] == 0) {
                found.push_back(*evidence);
                break;
            }
        }
    }
    for (const auto& [observed, group] : groups_) {
        const PreparedQuery query = queryOf(group);
        for (const auto* counted : group.cases) {
            if (query.joint(counted->first, control_).front().isZero()) {
                found.push_back(counted->first);
            }
        }
    }
    return found;
}

} // namespace oddscope
