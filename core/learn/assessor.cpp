#include "core/learn/assessor.h"

namespace oddscope {

std::size_t Assessor::InstanceHash::operator()(const Instance& instance) const {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(instance.data()), instance.size() * sizeof(int)});
}

Assessor::Assessor(const Network& network, const Classifier& classifier, const Diagram* diagram)
    : network_(network), classifier_(classifier), inference_(network, classifier) {
    if (diagram) {
        explainer_.emplace(*diagram);
    }
}

const Assessment& Assessor::assess(const Instance& instance, const Control& control) {
    if (const auto known = recent_.find(instance); known != recent_.end()) {
        return known->second;
    }
    constexpr std::size_t mostBytes = 16U << 20U;
    constexpr std::size_t entryBytes = 160;
    if (recent_.size() * (entryBytes + 2 * sizeof(int) * instance.size()) > mostBytes) {
        recent_.clear();
    }
    return recent_.emplace(instance, workOut(instance, control)).first->second;
}

Assessment Assessor::workOut(const Instance& instance, const Control& control) {
    const Classification found = inference_.classify(toEvidence(network_, classifier_, instance), control);
    if (found.decision == impossible) {
        return {};
    }
    Assessment result{found.decision, found.posteriors[found.decision]};
    if (classifier_.rule == Rule::Threshold) {
        result.positivePosterior = found.posteriors[positiveDecision(network_, classifier_)];
    }
    if (!explainer_) {
        return result;
    }
    Verdict verdict = explainer_->explain(instance, control);
    if (verdict.decision == found.decision) {
        result.robustness = verdict.robustness;
        result.reason = std::move(verdict.reason);
        result.provenShortest = verdict.provenShortest;
    } else {
        result.robustness = 0;
    }
    return result;
}

} // namespace oddscope
