#include "core/advice/chosen_reasons.h"

#include "core/advice/weights.h"
#include "core/base/error.h"
#include "core/explain/feature_sets.h"

#include <algorithm>
#include <utility>

namespace oddscope {
namespace {

constexpr std::size_t mostReasonsScanned = 200'000;
/// The search may whittle down so many sets that do not meet the wishes, and take so many steps to think of them.
constexpr int mostMisses = 300;
constexpr double mostSeedSteps = 1e8;

bool meetsWishes(const FeatureSet& reason, const ReasonWishes& wishes) {
    const auto isIn = [&](int feature) { return std::ranges::binary_search(reason, feature); };
    return std::ranges::all_of(wishes.use, isIn) && std::ranges::none_of(wishes.avoid, isIn);
}

/// A wanted reason lacks a feature of each other reason, and has one of each set that can overturn the decision. Each
/// set of findings that fits what is known so far is either whittled down to a new reason or shown to be too weak,
/// until none is left (Liffiton and others 2016).
class WishSearch {
public:
    WishSearch(Reasoner& reasoner, const Answer& answer, const ReasonWishes& wishes, std::vector<FeatureSet>& found,
               const Control& control)
        : reasoner_(reasoner), answer_(answer), wishes_(wishes), found_(found), control_(control), reasons_(found) {}

    /// Returns whether there are no others.
    bool run(std::size_t listed) {
        rankFindings();
        for (int misses = 0; found_.size() < listed && misses < mostMisses;) {
            std::vector<Choice> choices(answer_.instance.size(), Choice::Open);
            std::ranges::for_each(wishes_.use, [&](int feature) { choices[feature] = Choice::Kept; });
            std::ranges::for_each(wishes_.avoid, [&](int feature) { choices[feature] = Choice::Dropped; });
            if (!complete(choices)) {
                return steps_ <= mostSeedSteps;
            }
            const std::size_t before = found_.size();
            if (!examine(choices)) {
                return false;
            }
            misses += found_.size() == before ? 1 : 0;
        }
        return false;
    }

    /// A sufficient set that avoids what it should, and is not proven minimal.
    std::optional<FeatureSet> unfinished;

private:
    enum class Choice : char { Open, Kept, Dropped };

    /// Weak findings go first, which leaves short reasons. Those to be used go last, and so are likely to be needed.
    void rankFindings() {
        Weights weights = weighFindings(reasoner_.network(), reasoner_.classifier(), answer_.instance, control_);
        std::ranges::stable_sort(weights.findings, {}, [this](const FindingWeight& finding) {
            return std::pair(std::ranges::count(wishes_.use, finding.feature), finding.pull);
        });
        std::ranges::transform(weights.findings, std::back_inserter(ranked_), &FindingWeight::feature);
    }

    /// Drops more findings until no known reason is whole, and keeps one of each weakness.
    bool complete(std::vector<Choice>& choices) {
        const auto isDropped = [&](int feature) { return choices[feature] == Choice::Dropped; };
        steps_ += static_cast<double>((reasons_.size() + weaknesses_.size()) * 10 + choices.size());
        control_.check();
        if (steps_ > mostSeedSteps || std::ranges::any_of(weaknesses_, [&](const FeatureSet& set) {
                return std::ranges::all_of(set, isDropped);
            })) {
            return false;
        }
        const auto whole =
            std::ranges::find_if(reasons_, [&](const FeatureSet& set) { return std::ranges::none_of(set, isDropped); });
        if (whole == reasons_.end()) {
            return true;
        }
        std::vector<Choice> base = choices;
        for (const int feature : ranked_) {
            if (base[feature] == Choice::Open && std::ranges::binary_search(*whole, feature)) {
                choices = base;
                choices[feature] = Choice::Dropped;
                if (complete(choices)) {
                    return true;
                }
                base[feature] = Choice::Kept;
            }
        }
        return false;
    }

    Lookup overturn(const FeatureSet& kept, const Instance& near) {
        control_.check();
        return reasoner_.find(reasoner_.completionsOf(keepingOnly(answer_.instance, kept)), otherThan(answer_.decision),
                              near, control_);
    }

    /// Returns false where the engine does not know.
    bool examine(const std::vector<Choice>& choices) {
        FeatureSet kept = ranked_;
        std::erase_if(kept, [&](int feature) { return choices[feature] == Choice::Dropped; });
        std::ranges::sort(kept);
        const Lookup outcome = overturn(kept, answer_.instance);
        if (outcome.found) {
            weaknesses_.push_back(changedFeatures(answer_.instance, outcome.found->instance));
        }
        if (!outcome.provenNone()) {
            return outcome.known;
        }
        bool minimal = true;
        unfinished = std::move(kept);
        for (const int feature : ranked_) {
            if (FeatureSet shorter = *unfinished; std::erase(shorter, feature) > 0) {
                const Lookup lookup = overturn(shorter, {});
                minimal = minimal && lookup.known;
                if (lookup.provenNone()) {
                    unfinished = std::move(shorter);
                }
            }
        }
        if (minimal) {
            reasons_.push_back(*std::exchange(unfinished, std::nullopt));
            if (meetsWishes(reasons_.back(), wishes_)) {
                found_.push_back(reasons_.back());
            }
        }
        return minimal;
    }

    Reasoner& reasoner_;
    const Answer& answer_;
    const ReasonWishes& wishes_;
    std::vector<FeatureSet>& found_;
    const Control& control_;
    std::vector<int> ranked_;
    std::vector<FeatureSet> reasons_;    ///< all that are known, wanted or not
    std::vector<FeatureSet> weaknesses_; ///< a change of these findings overturns the decision
    double steps_ = 0;
};

/// Adds the answer's own reasons that meet the wishes, and returns whether it has seen all that there are.
bool pickListed(const Answer& answer, const ReasonWishes& wishes, std::size_t listed, std::vector<FeatureSet>& found,
                const Control& control) {
    std::size_t seen = 0;
    bool stopped = false;
    const auto pick = [&](const FeatureSet& reason) {
        if ((seen++ > 0 || answer.sufficient.provenMinimal) && meetsWishes(reason, wishes)) {
            found.push_back(reason);
        }
        stopped = found.size() > listed || seen > mostReasonsScanned;
        return !stopped;
    };
    answer.sufficient.forEach(pick, control);
    return !stopped && answer.sufficient.complete;
}

} // namespace

void validate(const Network& network, const Classifier& classifier, const ReasonWishes& wishes) {
    for (const int feature : wishes.use) {
        if (std::ranges::count(wishes.avoid, feature) > 0) {
            throw InputError(
                message("A reason cannot both avoid and use \"%1\".", network[classifier.features[feature]].name));
        }
    }
}

ChosenReasons chooseReasons(Reasoner& reasoner, const Answer& answer, const ReasonWishes& wishes, std::size_t listed,
                            const Control& control) {
    validate(reasoner.network(), reasoner.classifier(), wishes);
    bool complete = std::ranges::any_of(wishes.use, [&](int feature) {
        return answer.instance[feature] == unobserved || (!answer.roles.empty() && answer.roles[feature] == Role::None);
    });
    ChosenReasons chosen;
    std::vector<FeatureSet> found;
    std::optional<WishSearch> search;
    bool firstIsShortest = false;
    try {
        complete = complete || pickListed(answer, wishes, listed, found, control);
        firstIsShortest = answer.sufficient.complete && !found.empty();
        if (found.empty() && !wishes.avoid.empty()) {
            const Instance rest = withdrawing(answer.instance, wishes.avoid);
            chosen.obstacle =
                reasoner.find(reasoner.completionsOf(rest), otherThan(answer.decision), answer.instance, control).found;
            complete = complete || chosen.obstacle;
        }
        if (!complete && found.size() < listed) {
            complete = search.emplace(reasoner, answer, wishes, found, control).run(listed);
        }
    } catch (const LimitError&) {
        chosen.cutShort = true;
    }
    const bool rough = found.empty() && wishes.use.empty() && search && search->unfinished;
    if (rough) {
        found.push_back(*search->unfinished);
    }
    complete = complete && found.size() <= listed;
    std::ranges::stable_sort(found, {}, &FeatureSet::size);
    found.resize(std::min(found.size(), listed));
    const bool any = !found.empty();
    chosen.reasons = Reasons(std::move(found));
    chosen.reasons.complete = complete;
    chosen.reasons.provenShortest = firstIsShortest || (complete && any);
    chosen.reasons.provenMinimal = !rough;
    return chosen;
}

} // namespace oddscope
