#include "core/search/state_leads.h"

namespace oddscope::search {
namespace {

/// In nanoseconds, for one duel.
constexpr double costOfStep = 2;
/// So many numbers of one pass still fit the processor's cache.
constexpr std::size_t cachedEntries = 1 << 18;

/// Two classes make one duel, where a loop over the duels would cost more than its body. So that width is a constant.
template <typename Pass>
void withWidth(std::size_t width, const Pass& pass) {
    if (width == 1) {
        pass(std::integral_constant<std::size_t, 1>());
    } else {
        pass(width);
    }
}

} // namespace

StateLeads::StateLeads(const ProductTree& tree, const Control& control)
    : tree_(tree), factorEntries_(tree.model().factors().size()), featureEntries_(tree.model().featureCount(), -1),
      factorSizes_(factorEntries_.size()) {
    std::size_t stepCount = 0;
    for (const ProductTree::Node& node : tree.nodes()) {
        stepCount += node.left.shown.size();
    }
    control.requireMemory(static_cast<double>(stepCount * sizeof(Step)) + 2 * tree.entries() * sizeof(double));
    steps_.reserve(stepCount);
    for (const ProductTree::Node& node : tree.nodes()) {
        const int first = firstEntries_.back();
        firstEntries_.push_back(first + node.shownStates);
        if (node.factor >= 0) {
            factorEntries_[node.factor] = first;
            factorSizes_[node.factor] = node.shownStates;
        } else if (node.feature >= 0) {
            featureEntries_[node.feature] = first;
        }
        for (int joint = 0; joint < std::ssize(node.left.shown); ++joint) {
            steps_.push_back({first + joint % node.shownStates, firstEntries_[node.left.node] + node.left.shown[joint],
                              firstEntries_[node.right.node] + node.right.shown[joint]});
        }
    }
}

std::span<const Duel> StateLeads::nextGroup(std::span<const Duel> duels, std::size_t first) const {
    constexpr std::size_t alwaysTogether = 2;
    const std::size_t most = std::max(alwaysTogether, cachedEntries / firstEntries_.back());
    return duels.subspan(first, std::min(most, duels.size() - first));
}

void StateLeads::passUp(std::span<const Duel> duels, const Region& region, double toll, Effort& effort) {
    const ScoreModel& model = tree_.model();
    const std::size_t width = duels.size();
    effort.spend(costOfStep * static_cast<double>(width * (steps_.size() + firstEntries_.back())));
    inside_.assign(firstEntries_.back() * width, logOfZero);
    std::fill_n(inside_.begin(), width, 0);
    for (std::size_t index = 0; index < factorEntries_.size(); ++index) {
        const ScoreModel::Factor& factor = model.factors()[index];
        for (std::size_t duel = 0; duel < width; ++duel) {
            const double* challenger = factor.logsFor(duels[duel].challengers.front());
            const double* holder = factor.logsFor(duels[duel].holders.front());
            for (int entry = 0; entry < factorSizes_[index]; ++entry) {
                inside_[(factorEntries_[index] + entry) * width + duel] = leadOf(challenger[entry], holder[entry]);
            }
        }
    }
    for (int feature = 0; feature < model.featureCount(); ++feature) {
        for (int state = 0; state < model.stateCount(feature) && featureEntries_[feature] >= 0; ++state) {
            if (region.allows(feature, state)) {
                std::fill_n(&inside_[(featureEntries_[feature] + state) * width], width,
                            -toll * region.costs(feature)[state]);
            }
        }
    }
    withWidth(width, [&](auto count) {
        for (const Step& step : steps_) {
            double* product = &inside_[step.product * count];
            const double* left = &inside_[step.left * count];
            const double* right = &inside_[step.right * count];
            for (std::size_t duel = 0; duel < count; ++duel) {
                product[duel] = std::max(product[duel], left[duel] + right[duel]);
            }
        }
    });
}

void StateLeads::passDown(std::size_t width, Effort& effort) {
    effort.spend(2 * costOfStep * static_cast<double>(width * steps_.size()));
    outside_.assign(inside_.size(), logOfZero);
    std::fill_n(outside_.rbegin(), width, 0);
    withWidth(width, [&](auto count) {
        for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
            const double* product = &outside_[step->product * count];
            const std::size_t left = step->left * count;
            const std::size_t right = step->right * count;
            for (std::size_t duel = 0; duel < count; ++duel) {
                outside_[left + duel] = std::max(outside_[left + duel], product[duel] + inside_[right + duel]);
                outside_[right + duel] = std::max(outside_[right + duel], product[duel] + inside_[left + duel]);
            }
        }
    });
}

std::vector<double> StateLeads::greatest(std::span<const Duel> duels, const Region& region, double toll,
                                         Effort& effort) {
    std::vector<double> leads;
    while (leads.size() < duels.size()) {
        const std::span<const Duel> group = nextGroup(duels, leads.size());
        passUp(group, region, toll, effort);
        leads.insert(leads.end(), inside_.end() - std::ssize(group), inside_.end());
    }
    return leads;
}

std::vector<double> StateLeads::withEachState(std::span<const Duel> duels, const Region& region, double toll,
                                              Effort& effort) {
    const ScoreModel& model = tree_.model();
    std::vector<double> leads(model.slotCount() * duels.size());
    for (std::size_t first = 0, width = 0; first < duels.size(); first += width) {
        const std::span<const Duel> group = nextGroup(duels, first);
        width = group.size();
        passUp(group, region, toll, effort);
        passDown(width, effort);
        for (int feature = 0; feature < model.featureCount(); ++feature) {
            for (int state = 0; state < model.stateCount(feature); ++state) {
                const double* own = featureEntries_[feature] < 0
                                        ? &inside_[inside_.size() - width]
                                        : &outside_[(featureEntries_[feature] + state) * width];
                std::copy_n(own, width, &leads[model.slot(feature, state) * duels.size() + first]);
            }
        }
    }
    return leads;
}

} // namespace oddscope::search
