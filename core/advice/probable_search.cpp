#include "core/advice/probable_search.h"

#include "core/advice/decision_odds.h"
#include "core/advice/result_scores.h"
#include "core/explain/feature_sets.h"

#include <algorithm>
#include <numeric>

namespace oddscope::advice {
namespace {

/// The posterior is only a guide, so draws choose among this many of the best, while the reason is short.
constexpr std::size_t shortlistLength = 4;
constexpr std::size_t shortReason = 12;
constexpr int drawsForAGlance = 256;
/// Many sets are summed on the way, so each gets this share of the table that one answer may take.
constexpr double shareOfExactEntries = 1.0 / 128;
/// Dropping findings ends after so many draws for each that a close call takes.
constexpr double mostCloseCalls = 200;

FeatureSet withFinding(FeatureSet set, int feature) {
    set.insert(std::ranges::lower_bound(set, feature), feature);
    return set;
}

} // namespace

ProbableSearch::ProbableSearch(const Network& network, const Classifier& classifier, const ProbableQuestion& question,
                               ProbableReason& result, const Control& control)
    : network_(network), classifier_(classifier), question_(question), result_(result), control_(control),
      staying_(network, classifier, result.decision, control), random_(question.draws.seed),
      drawsForACloseCall_(static_cast<int>(std::max(8192.0, 100 / (1 - question.confidence)))) {}

std::optional<Probability> ProbableSearch::exactly(const FeatureSet& kept) const {
    const auto masses =
        staying_.sum(keepingOnly(question_.findings, kept), question_.draws.exactEntries * shareOfExactEntries);
    return masses ? std::optional(masses->probability()) : std::nullopt;
}

std::vector<int> ProbableSearch::ranked(const FeatureSet& kept, const FeatureSet& candidates) const {
    const Sides sides = sidesOf(network_, classifier_, result_.decision);
    const auto scores =
        scoresByResult(network_, classifier_, keepingOnly(question_.findings, kept), candidates, sides, control_);
    std::vector<double> logOdds(question_.findings.size());
    for (std::size_t at = 0; at < candidates.size(); ++at) {
        const std::vector<Scaled>& bySide = scores[at][question_.findings[candidates[at]]];
        logOdds[candidates[at]] = bySide[0].log() - bySide[1].log();
    }
    std::vector<int> order = candidates;
    std::ranges::stable_sort(order, std::greater(), [&](int feature) { return logOdds[feature]; });
    return order;
}

int ProbableSearch::bestOf(const FeatureSet& kept, std::span<const int> shortlist) {
    int best = shortlist.front();
    double toBeat = -1;
    for (const int feature : shortlist) {
        const FeatureSet longer = withFinding(kept, feature);
        if (seemsEnough(longer)) {
            return feature;
        }
        const auto hits = hits_.find(longer);
        const Probability probability = hits == hits_.end() ? *exactly(longer) : hits->second.probability();
        // A finding with a lower posterior must be better by more than chance.
        if (probability.value > toBeat) {
            best = feature;
            toBeat = probability.value + probability.margin();
        }
    }
    return best;
}

// The draws double until the answer is clear. An early verdict takes a wider margin, since there are several looks.
bool ProbableSearch::seemsEnough(const FeatureSet& kept) {
    if (const auto known = verdicts_.find(kept); known != verdicts_.end()) {
        return known->second;
    }
    if (const auto probability = exactly(kept)) {
        return verdicts_[kept] = reachesConfidence(*probability, question_.confidence);
    }
    constexpr double widerMargin = 1.25;
    Hits& hits = hits_[kept];
    for (int draws = drawsForAGlance;; draws = std::min(2 * draws, drawsForACloseCall_)) {
        staying_.draw(keepingOnly(question_.findings, kept), draws, random_, hits);
        const Probability probability = hits.probability();
        if (draws == drawsForACloseCall_ ||
            std::abs(probability.value - question_.confidence) > widerMargin * probability.margin()) {
            drawn_ += draws;
            return verdicts_[kept] = reachesConfidence(probability, question_.confidence);
        }
    }
}

bool ProbableSearch::accept(const FeatureSet& kept) {
    std::optional<Probability> probability = exactly(kept);
    if (!probability) {
        Hits fresh;
        staying_.drawToMargin(keepingOnly(question_.findings, kept), question_.draws.margin, random_, fresh);
        if (!reachesConfidence(fresh.probability(), question_.confidence)) {
            staying_.draw(keepingOnly(question_.findings, kept), drawsForACloseCall_, random_, fresh);
            staying_.drawToMargin(keepingOnly(question_.findings, kept), question_.draws.margin, random_, fresh);
        }
        drawn_ += fresh.draws;
        probability = fresh.probability();
    }
    const bool reached = verdicts_[kept] = reachesConfidence(*probability, question_.confidence);
    if (reached) {
        result_.features = kept;
        result_.probability = *probability;
    }
    return reached;
}

// A finding that was needed may be spare once another has gone, so the round repeats until none goes.
FeatureSet ProbableSearch::pruned(FeatureSet kept, const std::vector<int>& added) {
    for (std::size_t before = SIZE_MAX; kept.size() < before;) {
        before = kept.size();
        for (auto feature = added.rbegin(); feature != added.rend(); ++feature) {
            if (drawn_ > mostCloseCalls * drawsForACloseCall_) {
                result_.cutShort = true;
                return kept;
            }
            if (FeatureSet shorter = kept; std::erase(shorter, *feature) > 0 && seemsEnough(shorter)) {
                kept = std::move(shorter);
            }
        }
    }
    return kept;
}

void ProbableSearch::run(FeatureSet candidates) {
    FeatureSet kept;
    std::vector<int> added;
    while (!seemsEnough(kept) || !accept(kept)) {
        if (candidates.empty()) {
            return;
        }
        std::vector<int> next = ranked(kept, candidates);
        if (kept.size() < shortReason) {
            next = {bestOf(kept, std::span(next).first(std::min(next.size(), shortlistLength)))};
        } else {
            next.resize(std::min(next.size(), kept.size() / 8));
        }
        for (const int feature : next) {
            kept = withFinding(std::move(kept), feature);
            added.push_back(feature);
            std::erase(candidates, feature);
        }
    }
    drawn_ = 0;
    // A set that fresh draws refuse no longer seems enough, so the next round ends elsewhere.
    for (FeatureSet shorter = pruned(kept, added); shorter != kept && !accept(shorter);) {
        shorter = pruned(kept, added);
    }
}

} // namespace oddscope::advice
