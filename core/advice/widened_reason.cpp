#include "core/advice/widened_reason.h"

#include "core/base/error.h"
#include "core/explain/feature_sets.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <deque>

namespace oddscope {
namespace {

/// The offer of one more state to a condition.
struct Widening {
    std::size_t condition = 0;
    int state = 0;
    int step = 0; ///< in a range, the way to the next state to offer once this one is taken
};

const std::vector<double>* cutsOf(std::span<const Intervals> intervals, int variable) {
    const auto found = std::ranges::find(intervals, variable, &Intervals::variable);
    return found == intervals.end() ? nullptr : &found->cuts;
}

/// The conditions take turns, so that the first does not use up the room of all the others.
std::deque<Widening> firstOffers(const Reasoner& reasoner, const WidenedReason& widened,
                                 std::span<const Intervals> intervals) {
    std::vector<std::pair<int, Widening>> byTurn;
    for (std::size_t at = 0; at < widened.conditions.size(); ++at) {
        const int variable = reasoner.classifier().features[widened.conditions[at].feature];
        const int own = widened.conditions[at].states.front();
        const bool isRange = cutsOf(intervals, variable) != nullptr;
        for (int state = 0, turn = 0; state < reasoner.network()[variable].stateCount(); ++state) {
            if (isRange ? std::abs(state - own) == 1 : state != own) {
                byTurn.emplace_back(turn++, Widening{at, state, isRange ? state - own : 0});
            }
        }
    }
    std::ranges::stable_sort(byTurn, {}, &std::pair<int, Widening>::first);
    std::deque<Widening> offers;
    for (const auto& [turn, offer] : byTurn) {
        offers.push_back(offer);
    }
    return offers;
}

/// Without an exponent, where that is short enough.
std::string boundText(double bound) {
    std::array<char, 20> text{};
    const auto [end, error] = std::to_chars(text.data(), text.data() + text.size(), bound, std::chars_format::fixed);
    return error == std::errc() ? std::string(text.data(), end) : formatNumber(bound);
}

Message describeRange(const std::vector<double>& cuts, const std::string& name, int first, int last) {
    if (first == 0) {
        return message("%1 is under %2", name, boundText(cuts[last]));
    }
    if (last == std::ssize(cuts)) {
        return message("%1 is %2 or more", name, boundText(cuts[first - 1]));
    }
    return message("%1 is from %2 to under %3", name, boundText(cuts[first - 1]), boundText(cuts[last]));
}

} // namespace

// A state that is refused stays so as the box grows, so each is offered once.
WidenedReason widenReason(Reasoner& reasoner, const Answer& answer, const FeatureSet& reason,
                          std::span<const Intervals> intervals, const Control& control) {
    WidenedReason widened{.provenWidest = true};
    for (const int feature : reason) {
        widened.conditions.push_back({feature, {answer.instance[feature]}});
    }
    const bool isMinimal = answer.provenMinimal && reason == answer.reason;
    Box box = reasoner.completionsOf(keepingOnly(answer.instance, reason));
    try {
        for (auto offers = firstOffers(reasoner, widened, intervals); !offers.empty(); offers.pop_front()) {
            const Widening offer = offers.front();
            auto& [feature, states] = widened.conditions[offer.condition];
            if (isMinimal && states.size() + 1 == box[feature].size()) {
                continue;
            }
            control.check();
            Box added = box;
            added[feature].assign(box[feature].size(), false);
            added[feature][offer.state] = true;
            if (const Lookup lookup = reasoner.find(added, otherThan(answer.decision), {}, control);
                !lookup.provenNone()) {
                widened.provenWidest = widened.provenWidest && lookup.known;
                continue;
            }
            box[feature][offer.state] = true;
            states.insert(std::ranges::lower_bound(states, offer.state), offer.state);
            if (const int next = offer.state + offer.step;
                offer.step != 0 && next >= 0 && next < std::ssize(box[feature])) {
                offers.push_back({offer.condition, next, offer.step});
            }
        }
    } catch (const LimitError&) {
        widened.provenWidest = false;
        widened.cutShort = true;
    }
    return widened;
}

Message describeCondition(const Network& network, std::span<const Intervals> intervals, int variable,
                          const std::string& name, std::span<const int> states) {
    const std::vector<std::string>& all = network[variable].states;
    if (states.size() == all.size() && all.size() > 1) {
        return message("%1 is anything", name);
    }
    const std::vector<double>* cuts = cutsOf(intervals, variable);
    if (cuts != nullptr && !cuts->empty() && states.back() - states.front() + 1 == std::ssize(states)) {
        return describeRange(*cuts, name, states.front(), states.back());
    }
    std::vector<std::string> held;
    std::vector<std::string> others;
    for (int state = 0; state < std::ssize(all); ++state) {
        (std::ranges::binary_search(states, state) ? held : others).push_back(all[state]);
    }
    if (held.size() == 1) {
        return message("%1 is %2", name, held.front());
    }
    if (held.size() > 2 && others.size() == 1) {
        return message("%1 is not %2", name, others.front());
    }
    const bool byOthers = others.size() + 1 < held.size();
    std::vector<std::string>& named = byOthers ? others : held;
    const std::string last = named.back();
    named.pop_back();
    return byOthers ? message("%1 is anything but %2 or %3", name, joinNames(named, named.size()), last)
                    : message("%1 is %2 or %3", name, joinNames(named, named.size()), last);
}

} // namespace oddscope
