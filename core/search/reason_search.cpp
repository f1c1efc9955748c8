#include "core/search/reason_search.h"

namespace oddscope::search {
namespace {

/// One pass of elimination may release this share of the features that could go, as long as they seem to use up no more
/// than that share of any rival's distance. So a few dozen passes serve any number of features.
constexpr std::size_t shareOfCandidates = 16;
constexpr double shareOfDistance = 0.3;

struct Candidate {
    int feature = 0;
    double danger = 0; ///< the sum over the rivals of 1 / the distance that would be left
};

} // namespace

ReasonSearch::ReasonSearch(Adversary& adversary, const Goal& overturn, const Instance& instance)
    : adversary_(adversary), overturn_(overturn), instance_(instance), region_(adversary.model(), instance),
      statuses_(instance.size(), Status::Doubtful), adverse_(instance) {
    for (int feature = 0; feature < std::ssize(instance); ++feature) {
        if (instance[feature] == unobserved || !adversary.model().matters(feature) || overturn.ways.empty()) {
            release(feature);
        }
    }
}

void ReasonSearch::release(int feature) {
    statuses_[feature] = Status::Free;
    region_.release(feature);
}

FeatureSet ReasonSearch::reason() const {
    FeatureSet features;
    for (int feature = 0; feature < std::ssize(statuses_); ++feature) {
        if (statuses_[feature] != Status::Free) {
            features.push_back(feature);
        }
    }
    return features;
}

std::vector<int> ReasonSearch::doubtful() const {
    std::vector<int> features = ranked_.empty() ? reason() : ranked_;
    std::erase_if(features, [this](int feature) { return statuses_[feature] != Status::Doubtful; });
    return features;
}

bool ReasonSearch::isMinimal() const {
    return std::ranges::count(statuses_, Status::Doubtful) == 0;
}

Region ReasonSearch::withOtherState(int feature) const {
    Region region = region_;
    region.release(feature);
    region.costs(feature)[instance_[feature]] = Region::barred;
    return region;
}

bool ReasonSearch::leaveOut(int feature, Effort& effort) {
    if (adversary_.find(withOtherState(feature), overturn_, instance_, effort)) {
        return false;
    }
    release(feature);
    return true;
}

// Each pass tells, for every feature and rival, how close the rival would come without that feature.
void ReasonSearch::whittleExactly(StateLeads& exact, Effort& effort) {
    const ScoreModel& model = adversary_.model();
    const std::size_t rivals = overturn_.ways.size();
    std::vector<Duel> duels;
    for (const Way& way : overturn_.ways) {
        duels.push_back(way.front());
    }
    std::vector<double> distances(rivals);
    std::vector<double> distancesWithout(rivals * instance_.size());
    while (!isMinimal()) {
        const std::vector<int> features = doubtful();
        const std::vector<double> leads = exact.withEachState(duels, region_, 0, effort);
        for (const int feature : features) {
            for (std::size_t rival = 0; rival < rivals; ++rival) {
                const auto leadWith = [&](int state) { return leads[model.slot(feature, state) * rivals + rival]; };
                double greatest = logOfZero;
                for (int state = 0; state < model.stateCount(feature); ++state) {
                    greatest = std::max(greatest, leadWith(state));
                }
                distances[rival] = duels[rival].needed - leadWith(instance_[feature]);
                distancesWithout[feature * rivals + rival] = duels[rival].needed - greatest;
            }
        }
        std::vector<Candidate> candidates;
        for (const int feature : features) {
            const std::span left(&distancesWithout[feature * rivals], rivals);
            if (std::ranges::min(left) < 0) {
                statuses_[feature] = Status::Needed;
                continue;
            }
            candidates.push_back({feature});
            for (const double distance : left) {
                candidates.back().danger += 1 / distance;
            }
        }
        std::ranges::stable_sort(candidates, {}, &Candidate::danger);
        std::size_t count = std::min(candidates.size(), 1 + candidates.size() / shareOfCandidates);
        for (std::size_t rival = 0; rival < rivals; ++rival) {
            double used = 0;
            for (std::size_t at = 0; at < count; ++at) {
                used += distances[rival] - distancesWithout[candidates[at].feature * rivals + rival];
                count = at > 0 && used > shareOfDistance * distances[rival] ? at : count;
            }
        }
        for (; count > 1; count /= 2) {
            Region wider = region_;
            for (const Candidate& candidate : std::span(candidates).first(count)) {
                wider.release(candidate.feature);
            }
            if (std::ranges::equal(exact.greatest(duels, wider, 0, effort), duels, std::less_equal(), {},
                                   &Duel::needed)) {
                break;
            }
        }
        for (const Candidate& candidate : std::span(candidates).first(count)) {
            release(candidate.feature);
        }
    }
}

// The harm of a feature is how close one change of it brings the nearest rivals.
void ReasonSearch::rankByHarm(Effort& effort) {
    constexpr std::size_t rivalsWatched = 3;
    const ScoreModel& model = adversary_.model();
    adversary_.climb(region_, overturn_, adverse_, effort);
    std::vector<const Duel*> duels;
    for (const Way* way : Climber(model, adversary_.scorer(), overturn_, effort).nearestWays(adverse_)) {
        if (duels.size() < rivalsWatched) {
            duels.push_back(&way->front());
        }
    }
    std::vector<double> harms(instance_.size());
    for (const std::vector<double>& margins : adversary_.scorer().marginsAfterOneChange(adverse_, duels, effort)) {
        for (int feature = 0; feature < model.featureCount(); ++feature) {
            const double closest =
                std::ranges::max(std::span(&margins[model.slot(feature)], model.stateCount(feature)));
            harms[feature] += closest < 0 ? -1 / closest : HUGE_VAL;
        }
    }
    ranked_ = reason();
    std::ranges::stable_sort(ranked_, {}, [&](int feature) { return harms[feature]; });
}

void ReasonSearch::releaseByBound(Effort& effort) {
    while (nextByBound_ < ranked_.size()) {
        const auto features =
            std::span(ranked_).subspan(nextByBound_, std::min(stride_, ranked_.size() - nextByBound_));
        Region wider = region_;
        for (const int feature : features) {
            wider.release(feature);
        }
        const bool proven = adversary_.rulesOut(wider, overturn_, effort);
        if (proven) {
            std::ranges::for_each(features, [this](int feature) { release(feature); });
        }
        nextByBound_ += proven || features.size() == 1 ? features.size() : 0;
        stride_ = proven ? 2 * stride_ : std::max<std::size_t>(1, features.size() / 2);
    }
}

// A witness agrees with the instance on the rest of the reason, so it stays one as the reason shrinks.
void ReasonSearch::noteWitness(int feature, const DecidedInstance& witness, Effort& effort) {
    statuses_[feature] = Status::Needed;
    witnesses_.push_back(witness);
    const Climber climber(adversary_.model(), adversary_.scorer(), overturn_, effort);
    witnesses_.back() = climber.drawnBack(witness, instance_, withOtherState(feature));
}

void ReasonSearch::settle(int feature, Effort& effort) {
    if (auto witness = adversary_.find(withOtherState(feature), overturn_, adverse_, effort)) {
        noteWitness(feature, *witness, effort);
    } else {
        release(feature);
        adversary_.climb(region_, overturn_, adverse_, effort);
    }
}

void ReasonSearch::advance(Effort& effort) {
    if (isMinimal()) {
        return;
    }
    if (StateLeads* exact = adversary_.exactFor(overturn_, effort.control())) {
        whittleExactly(*exact, effort);
        return;
    }
    if (ranked_.empty()) {
        rankByHarm(effort);
    }
    releaseByBound(effort);
    adversary_.climb(region_, overturn_, adverse_, effort);
    // Climbing shows most features to be needed, and leaves the effort to the few proofs.
    for (const int feature : doubtful()) {
        Instance from = adverse_;
        if (auto witness = adversary_.climb(withOtherState(feature), overturn_, from, effort)) {
            noteWitness(feature, *witness, effort);
        }
    }
    // A proof that is out of reach may become needless: each feature that goes makes the others' witnesses easier.
    for (const int feature : doubtful()) {
        effort.within(effort.left() / (doubtful().size() > 1 ? 2 : 1), [&] { settle(feature, effort); });
    }
}

} // namespace oddscope::search
