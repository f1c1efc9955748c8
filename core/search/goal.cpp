#include "core/search/goal.h"

#include "core/search/score_model.h"

namespace oddscope::search {
namespace {

Duel outscores(int challenger, int holder) {
    return {{challenger}, {holder}, std::log(DecisionRule::leadNeeded(challenger, holder))};
}

/// A class state leads itself by 0 exactly where its score is not zero.
std::vector<Way> waysToBePossible(int classStates) {
    std::vector<Way> ways;
    for (int state = 0; state < classStates; ++state) {
        ways.push_back({{{state}, {state}, -1}});
    }
    return ways;
}

std::vector<Way> waysToTip(const DecisionRule& rule, bool toFavoured) {
    const DecisionRule::Balance& balance = rule.balance();
    std::vector<int> others;
    for (int state = 0; state < rule.classStateCount(); ++state) {
        if (state != balance.favouredState) {
            others.push_back(state);
        }
    }
    if (others.empty() || balance.weightAgainst == 0) {
        return toFavoured ? waysToBePossible(rule.classStateCount()) : std::vector<Way>();
    }
    const double needed = std::log(balance.weightAgainst / balance.weightFor);
    return {
        {toFavoured ? Duel{{balance.favouredState}, others, needed} : Duel{others, {balance.favouredState}, -needed}}};
}

} // namespace

double logSum(double a, double b) {
    const auto [low, high] = std::minmax(a, b);
    return low == logOfZero || high == HUGE_VAL ? high : high + std::log1p(std::exp(low - high));
}

Goal::Goal(const DecisionRule& rule, const DecisionFilter& filter) {
    const int decisions = rule.decisionCount();
    for (int decision = 0; decision < decisions; ++decision) {
        wanted.push_back(filter(decision));
    }
    const auto unwanted = std::ranges::count(wanted, false);
    if (unwanted == 0) {
        ways = waysToBePossible(rule.classStateCount());
        return;
    }
    if (decisions == 2 && unwanted == 1) {
        ways = waysToTip(rule, wanted[rule.balance().favoured]);
        return;
    }
    for (int decision = 0; decision < decisions; ++decision) {
        if (!wanted[decision]) {
            continue;
        }
        // To unseat the one unwanted decision it is enough to beat it, whoever then wins.
        Way& way = ways.emplace_back();
        for (int rival = 0; rival < decisions; ++rival) {
            if (!wanted[rival]) {
                way.push_back(outscores(decision, rival));
            }
        }
    }
}

bool Goal::isPlain() const {
    return std::ranges::all_of(ways, [](const Way& way) { return way.size() == 1 && way.front().isPlain(); });
}

} // namespace oddscope::search
