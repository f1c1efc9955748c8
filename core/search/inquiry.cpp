#include "core/search/inquiry.h"

#include "core/explain/feature_sets.h"
#include "core/search/hitting_sets.h"

namespace oddscope::search {
namespace {

/// With several decisions the smallest MC explanation is a covering problem, whose proof may never come. In
/// nanoseconds.
constexpr double mostEffortOnKept = 1e9;
constexpr std::size_t stepsPerWeightReason = 1000;
constexpr std::size_t leastWeightSteps = 20'000'000;

/// Every change of an observed feature costs 1.
Region changesOf(const ScoreModel& model, const Instance& instance) {
    Region region(model, instance);
    for (int feature = 0; feature < model.featureCount(); ++feature) {
        if (instance[feature] != unobserved && model.matters(feature)) {
            std::ranges::fill(region.costs(feature), 1);
            region.costs(feature)[instance[feature]] = 0;
        }
    }
    return region;
}

Reasons reasonsOf(const ChangeSearch& first, const std::optional<ChangeList>& list) {
    std::vector<FeatureSet> sets = list ? list->sets() : std::vector<FeatureSet>();
    if (sets.empty() && first.best()) {
        sets.push_back(changedFeatures(first.problem().home, first.best()->instance));
    }
    Reasons reasons(std::move(sets));
    reasons.complete = list ? list->isComplete() : first.isSettled() && !first.best();
    reasons.provenShortest = reasons.provenMinimal = first.isSettled();
    return reasons;
}

} // namespace

Inquiry::Inquiry(Adversary& adversary, const Instance& instance, int decision)
    : adversary_(adversary), instance_(instance), decision_(decision),
      overturn_(adversary.model().rule(), otherThan(decision)), keep_(adversary.model().rule(), sameAs(decision)),
      weights_(WeightSum::of(adversary.model(), overturn_, instance)), reason_(adversary, overturn_, instance),
      overturnsAlone_(instance.size()) {
    change_.emplace(adversary, ChangeProblem{instance, changesOf(adversary.model(), instance), overturn_}, 1);
    if (weights_) {
        weights_->forEachReason([this](const FeatureSet& first) { return addSufficient(first), false; }, SIZE_MAX,
                                Control::none());
        noReasonBelow_ = sufficient_.front().size();
    }
}

Climber Inquiry::climber(Effort& effort) const {
    return {adversary_.model(), adversary_.scorer(), overturn_, effort};
}

void Inquiry::setBaselines(const Instance& baselines) {
    Region region(adversary_.model(), baselines);
    for (int feature = 0; feature < std::ssize(instance_); ++feature) {
        region.costs(feature)[instance_[feature]] = instance_[feature] == baselines[feature] ? 0 : 1;
    }
    kept_.emplace(adversary_, ChangeProblem{baselines, std::move(region), keep_});
}

// Where the answer can be read off, the search starts with both its ends there.
void Inquiry::startChanges(Effort& effort) {
    const ScoreModel& model = adversary_.model();
    ChangeProblem problem = change_->problem();
    std::optional<DecidedInstance> found;
    double least = 1;
    if (weights_) {
        if (std::optional<Instance> changed = weights_->smallestChange()) {
            found = {*changed, adversary_.scorer().scores(*changed, effort).decision};
        }
        least = found ? problem.region.costOf(found->instance) : HUGE_VAL;
    } else if (isWhole(instance_) && !adversary_.exactFor(overturn_, effort.control())) {
        const std::vector<int> decisions = adversary_.scorer().decisionsAfterOneChange(instance_, effort);
        for (int feature = model.featureCount(); feature-- > 0;) {
            const std::span own(&decisions[model.slot(feature)], model.stateCount(feature));
            const auto other = std::ranges::find_if(own, otherThan(decision_));
            overturnsAlone_[feature] = other != own.end();
            if (other != own.end()) {
                found = {instance_, *other};
                found->instance[feature] = static_cast<int>(other - own.begin());
            }
        }
        least = found ? 1 : 2;
    }
    change_.emplace(adversary_, std::move(problem), least);
    if (found && overturn_.accepts(found->decision)) {
        change_->offer(std::move(*found), effort);
    }
    changesStarted_ = true;
}

void Inquiry::takeTurns(double effortOfEach, Effort& effort) {
    // The first steps are not cut short, or a large network would take them again in every turn.
    if (!changesStarted_) {
        startChanges(effort);
    }
    if (kept_ && !kept_->best()) {
        kept_->offer({instance_, decision_}, effort);
    }
    if (!change_->isSettled()) {
        effort.within(effortOfEach, [&] { change_->advance(effort); });
    }
    if (change_->least() == HUGE_VAL) { // a constant decision needs no feature
        addSufficient({});
    }
    if (sufficient_.empty() && !reason_.isMinimal()) {
        effort.within(effortOfEach, [&] { reason_.advance(effort); });
        if (!change_->best() && !reason_.witnesses().empty()) {
            change_->offer(reason_.witnesses().front(), effort);
        }
    }
    if (sufficient_.empty() && reason_.isMinimal()) {
        addSufficient(reason_.reason());
    }
    if (!change_->isSettled() && !sufficient_.empty() && sufficient_.front().empty()) {
        ChangeProblem problem = change_->problem();
        change_.emplace(adversary_, std::move(problem), HUGE_VAL);
    }
    if (kept_ && !kept_->isSettled() && spentOnKept_ < mostEffortOnKept) {
        const double share = std::min(effortOfEach, mostEffortOnKept - spentOnKept_);
        spentOnKept_ += share;
        effort.within(share, [&] { kept_->advance(effort); });
    }
}

bool Inquiry::hasEssentials() const {
    return !sufficient_.empty() && change_->isSettled();
}

void Inquiry::addSufficient(FeatureSet reason) {
    if (std::ranges::count(sufficient_, reason) == 0) {
        sufficient_.insert(std::ranges::upper_bound(sufficient_, reason.size(), {}, &FeatureSet::size),
                           std::move(reason));
    }
}

void Inquiry::listByDuality(std::size_t most, Effort& effort) {
    const bool knowsAll = changes_ && changes_->isComplete();
    std::vector<FeatureSet> contrastive = changes_ ? changes_->sets() : std::vector<FeatureSet>();
    for (const DecidedInstance& witness : knowsAll ? std::vector<DecidedInstance>() : reason_.witnesses()) {
        contrastive.push_back(changedFeatures(instance_, witness.instance));
    }
    HittingSets sets(adversary_.model().featureCount(), std::move(contrastive), [&](const FeatureSet& proposal) {
        const Region region(adversary_.model(), keepingOnly(instance_, proposal));
        auto found = knowsAll ? std::nullopt : adversary_.find(region, overturn_, instance_, effort);
        if (found) {
            found = climber(effort).drawnBack(std::move(*found), instance_, region);
            met_.push_back(*found);
        }
        return found ? std::optional(changedFeatures(instance_, found->instance)) : std::nullopt;
    });
    effort.within(effort.left() / 2, [&] { sets.extend(most, effort); });
    std::vector<FeatureSet> earlier = std::exchange(sufficient_, sets.reasons());
    std::ranges::stable_sort(sufficient_, {}, &FeatureSet::size);
    for (FeatureSet& reason : earlier) {
        addSufficient(std::move(reason));
    }
    noReasonBelow_ = std::max(noReasonBelow_, sets.listedBelow());
    allSufficient_ = sets.isComplete();
}

// Where the shortest reasons are out of reach, those that do without one feature of the first are still of use.
void Inquiry::listVariations(std::size_t most, Effort& effort) {
    for (const int feature : FeatureSet(sufficient_.front())) {
        if (sufficient_.size() >= most) {
            break;
        }
        ReasonSearch search(adversary_, overturn_, instance_);
        effort.within(effort.left() / 2, [&] {
            if (search.leaveOut(feature, effort)) {
                search.advance(effort);
            }
        });
        if (search.isMinimal()) {
            addSufficient(search.reason());
            met_.insert(met_.end(), search.witnesses().begin(), search.witnesses().end());
        }
    }
}

void Inquiry::listSufficient(std::size_t most, double share, Effort& effort) {
    if (weights_) {
        std::size_t count = 0;
        inWeightReasons_.assign(instance_.size(), false);
        constexpr std::size_t mostInspected = 1000;
        const auto note = [&](const FeatureSet& reason) {
            for (const int feature : count < mostInspected ? std::span(reason) : std::span<const int>()) {
                inWeightReasons_[feature] = true;
            }
            weightReasons_ = ++count;
            return count < most;
        };
        allSufficient_ =
            weights_->forEachReason(note, leastWeightSteps + stepsPerWeightReason * most, effort.control());
    } else if (!sufficient_.empty()) {
        effort.within(share, [&] {
            listByDuality(most, effort);
            if (!allSufficient_) {
                listVariations(most, effort);
            }
        });
    }
}

// Each list looks for one more than is wanted, to tell whether there are more.
void Inquiry::extendLists(std::size_t most, double effortOfEach, Effort& effort) {
    if (kept_ && !kept_->isSettled()) {
        effort.within(std::min(effortOfEach, mostEffortOnKept - spentOnKept_), [&] { kept_->advance(effort); });
        spentOnKept_ += effortOfEach;
    }
    if (!changes_ && change_->isSettled()) {
        changes_.emplace(adversary_, *change_, false);
    }
    if (!keptLists_ && kept_ && kept_->isSettled()) {
        keptLists_.emplace(adversary_, *kept_, true);
    }
    for (std::optional<ChangeList>* list : {&changes_, &keptLists_}) {
        if (*list) {
            effort.within(effortOfEach, [&] { (*list)->extend(most + 1, effort); });
        }
    }
    effort.within(effortOfEach, [&] {
        for (const int feature : gist().reason) {
            if (!overturnsAlone_[feature] && change_->least() <= 1) {
                const Region region(adversary_.model(), withdrawing(instance_, {feature}));
                overturnsAlone_[feature] = adversary_.find(region, overturn_, instance_, effort).has_value();
            }
        }
    });
    if (!allSufficient_) {
        listSufficient(most + 1, effortOfEach, effort);
    }
}

Gist Inquiry::gist() const {
    const auto whole = [](double cost) { return cost < HUGE_VAL ? static_cast<int>(cost) : Robustness::endless; };
    Gist gist{decision_, {whole(change_->least()), whole(change_->most())}};
    gist.provenMinimal = !sufficient_.empty();
    gist.reason = gist.provenMinimal ? sufficient_.front() : reason_.reason();
    gist.provenShortest = gist.provenMinimal && gist.reason.size() <= std::max<std::size_t>(noReasonBelow_, 1);
    gist.provenShortest = gist.provenShortest || allSufficient_;
    return gist;
}

// A feature is in every sufficient reason exactly if it is a contrastive reason by itself, and the same features occur
// in the two kinds of reason.
std::vector<Role> Inquiry::roles(const Answer& answer) const {
    std::vector<bool> occurs = inWeightReasons_;
    occurs.resize(instance_.size());
    std::vector<std::optional<bool>> alone = overturnsAlone_;
    for (const FeatureSet& set : sufficient_) {
        std::ranges::for_each(set, [&](int feature) { occurs[feature] = true; });
    }
    for (const FeatureSet& set : changes_ ? changes_->sets() : std::vector<FeatureSet>()) {
        for (const int feature : set) {
            occurs[feature] = true;
            alone[feature] = set.size() == 1;
        }
    }
    const bool knowsAll = answer.contrastive.complete || (allSufficient_ && !weights_);
    std::vector<Role> roles;
    for (int feature = 0; feature < std::ssize(instance_); ++feature) {
        if (answer.robustness.least > 1 || !std::ranges::binary_search(answer.reason, feature)) {
            alone[feature] = false;
        }
        if (alone[feature] == true) {
            roles.push_back(Role::Every);
        } else if (occurs[feature]) {
            roles.push_back(alone[feature] ? Role::Some : Role::Unknown);
        } else {
            const bool inert = instance_[feature] == unobserved || !adversary_.model().matters(feature);
            roles.push_back(inert || knowsAll ? Role::None : Role::Unknown);
        }
    }
    return roles;
}

void Inquiry::describe(Answer& answer) const {
    static_cast<Gist&>(answer) = gist();
    if (weights_) {
        const auto stream = [weights = *weights_, count = weightReasons_](const Reasons::Visit& visit,
                                                                          const Control& control) {
            std::size_t left = count;
            weights.forEachReason([&](const FeatureSet& reason) { return visit(reason) && --left > 0; }, SIZE_MAX,
                                  control);
        };
        answer.sufficient = Reasons(stream, weightReasons_);
    } else {
        answer.sufficient = Reasons(sufficient_.empty() ? std::vector<FeatureSet>{answer.reason} : sufficient_);
    }
    answer.sufficient.complete = allSufficient_ || answer.robustness.isConstant();
    answer.sufficient.provenShortest = answer.provenShortest;
    answer.sufficient.provenMinimal = answer.provenMinimal;
    answer.contrastive = reasonsOf(*change_, changes_);
    if (kept_) {
        answer.minimumCardinality = reasonsOf(*kept_, keptLists_);
    }
    answer.roles = roles(answer);
    // The smallest changes come first, so that they also serve as the plainest witnesses.
    answer.counterexamples = changes_ ? changes_->changes() : std::vector<DecidedInstance>();
    if (answer.counterexamples.empty() && change_->best()) {
        answer.counterexamples.push_back(*change_->best());
    }
    for (const std::vector<DecidedInstance>* more : {&reason_.witnesses(), &met_}) {
        answer.counterexamples.insert(answer.counterexamples.end(), more->begin(), more->end());
    }
}

} // namespace oddscope::search
