#include "core/cases/row_reasoner.h"

#include "core/base/machine.h"

namespace oddscope {

Robustness robustnessOfRow(const Gist& gist) {
    return gist.hasReasons() ? gist.robustness : Robustness{0, gist.decision == stillOpen ? 0 : Robustness::endless};
}

std::size_t RowReasoner::InstanceHash::operator()(const Instance& instance) const {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(instance.data()), instance.size() * sizeof(int)});
}

const RowAnswer& RowReasoner::answer(const Instance& instance, const Control& control) {
    if (const auto known = recent_.find(instance); known != recent_.end()) {
        return known->second;
    }
    constexpr std::size_t mostBytes = 8U << 20U;
    constexpr std::size_t entryBytes = 160;
    if (recent_.size() * (entryBytes + 2 * sizeof(int) * instance.size()) > mostBytes) {
        recent_.clear();
    }
    return recent_.emplace(instance, workOut(instance, control)).first->second;
}

RowAnswer RowReasoner::workOut(const Instance& instance, const Control& control) {
    const Classification found = inference_.classify(toEvidence(network_, classifier_, instance), control);
    if (found.decision == impossible) {
        return {};
    }
    RowAnswer result{{found.decision, found.posteriors[found.decision]}};
    if (classifier_.rule == Rule::Threshold) {
        result.positivePosterior = found.posteriors[positiveDecision(network_, classifier_)];
        const bool positive = found.decision == positiveDecision(network_, classifier_);
        result.levelToBeat = positive ? classifier_.threshold : 1 - classifier_.threshold;
    } else {
        for (int rival = 0; rival < std::ssize(found.posteriors); ++rival) {
            result.levelToBeat = std::max(result.levelToBeat, rival == found.decision ? 0 : found.posteriors[rival]);
        }
    }
    if (reasoner_ != nullptr) {
        result.gist = reasoner_->gist(instance, control);
    }
    return result;
}

RowCrew::RowCrew(const Network& network, const Classifier& classifier, const RowEngine& engine)
    : network_(network), classifier_(classifier), engine_(engine),
      workers_(engine.options.threads > 0 ? engine.options.threads : coreCount()), reasoners_(workers_.count()) {
    engine_.options.threads = 1;
}

void RowCrew::run(std::size_t taskCount, const std::function<void(std::size_t, RowReasoner&)>& task) {
    workers_.run(taskCount, [&](std::size_t number, int worker) {
        std::unique_ptr<RowReasoner>& own = reasoners_[worker];
        if (!own) {
            own = std::make_unique<RowReasoner>(
                network_, classifier_,
                engine_.explains ? makeReasoner(network_, classifier_, engine_.diagram, engine_.options) : nullptr);
        }
        task(number, *own);
    });
}

} // namespace oddscope
