#include "core/search/zero_scores.h"

#include <algorithm>

namespace oddscope::search {

ZeroScores::ZeroScores(const ScoreModel& model) : model_(model) {
    for (const Variable& variable : model.network().variables) {
        firstStates_.push_back(firstStates_.back() + variable.stateCount());
    }
    supported_.resize(firstStates_.back());
}

const std::vector<ZeroScores::Support>& ZeroScores::supportsFor(int classState) {
    const auto [place, isNew] = supports_.try_emplace(classState);
    if (!isNew) {
        return place->second;
    }
    for (const ScoreModel::Factor& factor : model_.factors()) {
        const std::span logs(factor.logsFor(classState),
                             static_cast<std::size_t>(jointStateCount(model_.network(), factor.scope)));
        if (std::ranges::count(logs, logOfZero) == 0) {
            continue;
        }
        Support& support = place->second.emplace_back(Support{&factor.scope});
        for (std::size_t entry = 0; entry < logs.size(); ++entry) {
            const std::vector<int> states = jointStates(model_.network(), factor.scope, entry);
            for (std::size_t at = 0; at < states.size() && logs[entry] != logOfZero; ++at) {
                support.states.push_back(firstStates_[factor.scope[at]] + states[at]);
            }
        }
    }
    return place->second;
}

bool ZeroScores::prune(const Support& support) {
    emptied_ = true;
    for (std::size_t first = 0; first < support.states.size(); first += support.scope->size()) {
        const std::span entry(&support.states[first], support.scope->size());
        if (std::ranges::all_of(entry, [this](int state) { return possible_[state] != 0; })) {
            std::ranges::for_each(entry, [this](int state) { supported_[state] = 1; });
            emptied_ = false;
        }
    }
    bool dropped = false;
    for (const int variable : *support.scope) {
        for (int state = firstStates_[variable]; state < firstStates_[variable + 1]; ++state) {
            dropped = dropped || possible_[state] != supported_[state];
            possible_[state] = supported_[state];
            supported_[state] = 0;
        }
    }
    return dropped;
}

bool ZeroScores::rulesOut(int classState, const Prices& prices) {
    const std::vector<Support>& supports = supportsFor(classState);
    if (supports.empty()) {
        return false;
    }
    possible_.assign(firstStates_.back(), 1);
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        std::ranges::transform(std::span(&prices.bySlot[model_.slot(feature)], model_.stateCount(feature)),
                               &possible_[firstStates_[model_.classifier().features[feature]]],
                               [](int price) -> char { return price != Prices::barred ? 1 : 0; });
    }
    // Further rounds seldom find more, and a long chain could take one for each of its links.
    constexpr int mostRounds = 4;
    bool dropped = true;
    for (int round = 0; round < mostRounds && dropped; ++round) {
        dropped = false;
        for (const Support& support : supports) {
            dropped = prune(support) || dropped;
            if (emptied_) {
                return true;
            }
        }
    }
    return false;
}

} // namespace oddscope::search
